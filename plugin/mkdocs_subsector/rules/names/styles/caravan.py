"""After Persian, Arabic and Turkic."""

from mkdocs_subsector.rules.names.styles.style import Style

CARAVAN = Style(
    share=3,
    forms={
        "root+ending": 12,
        "root+link+close": 4,
        "head+tail": 5,
        "onset+rime": 1,
        "title root+close": 3,
    },
    parts={
        "root": """
            Alm Amr Ard Arz Ashk Az Bahr Bakh Balkh Barz Beh Dar Dast Dil Esf Fahr Far Fayr Gan Gul
            Hadr Har Haz Izm Jal Jam Jaz Kar Kash Kaz Kerm Khal Khar Khiv Khor Kiz Mah Mar Marz Mash
            Maz Mehr Merv Mir Nahr Naj Nas Nish Nur Pars Qash Qaz Rash Ray Raz Rukh Saf Sahr Sam Sar
            Shab Shah Sham Shir Sim Sohr Sur Tab Tam Tash Yas Yaz Zaf Zah Zam Zir Zum Anah Arv Farv
            Kav Sab Sav Zar
        """,
        "ending": """
            ad ah aj ak am an and ar ara ash at az een eh esh ez id im in ir ira iya iz oun un ur
            ayn ani ari an ar and
        """,
        "link": "ab ad ah am an ar av az er im ir ur",
        "close": "a ad an ar at eh i in un esh",
        "head": """
            Ak Altin Bagh Bal Dar Dil Gul Hazar Kara Kizil Koh Mah Mehr Mir Nar Nau Nur Roshan Sar
            Shah Shir Tash Yel Yil Zar Zer
        """,
        "tail": """
            abad bagh bulak dagh dara dasht hisar kala kand kent khan mahal nama pur rud saray shahr
            shan tepe van zar
        """,
        "onset": "B D Gh H J Kh M N Q R S Sh T Y Z",
        "rime": "ahr akht and ash ayr azm ehr erv irz ohr oud",
        "title": "Bab Dar Qasr Ras Tal Bir Ain Kal Deh",
    },
)
