"""After Latin and Greek."""

from mkdocs_subsector.rules.names.styles.style import Style

CLASSICAL = Style(
    share=3,
    forms={
        "root+ending": 11,
        "root+link+close": 5,
        "prefix+base": 4,
        "root+short": 3,
        "title root+short": 1,
        "root+short rank": 2,
    },
    parts={
        "root": """
            Acr Aeg Aeth Alc Ald Amar Ambr Anth Aquil Arct Arg Ast Aur Bell Bor Cael Cal Call Cam
            Carm Cast Cel Cer Cim Clar Cor Corv Cyr Cyth Dec Del Dor El Eph Er Eud Evand Falc Flav
            Fulv Gal Hal Hel Hesp Hyl Ion Ism Ith Jun Lac Laur Lav Lem Luc Lyc Lyr Maer Marc Mel Mer
            Myr Nar Nem Ner Nic Nov Oct Oph Orr Orth Ost Pal Pell Per Phar Phil Phoc Prax Pyl Quir
            Rhod Sab Sal Scyr Sel Ser Sev Sil Soph Stell Syr Tal Tel Tess Thal Ther Thyr Tyr Umbr
            Urs Val Ven Verr Vesp Vol Xanth Zel Zeph Alt Andr Arcad Cass Elys Hadr Lys Mir Pand
            Quint Tars
        """,
        "ending": """
            ia ium ion ea eon ara aris ana ane anth antia entia entum ene enna era eria essa etia
            ica ida ina inth ione issa ita ona onia ora oria osia una ynthe yra aly aea eus ius ia
            ion is
        """,
        "link": "an ar av ed el en er id il in on or",
        "close": "a ia is os on um us ea",
        "prefix": """
            Amphi Apo Archi Astra Auri Calli Chryso Cleo Dia Epi Eu Eury Hali Helio Hiero Iso Leuco
            Lysi Meli Meta Neo Peri Phano Proto Seleno Thrasy Tri Xeno
        """,
        "base": """
            beia chora clea crene dora doxa laia lene lyra machia mede mene metra noe phane phora
            phron rene sthene stra thea themis thyra tima tyche xene
        """,
        "short": "a is os on um us ia",
        "title": "Nova Alta Ultima Porta Via Ara Vera Prima Stella",
        "rank": "Prime Major Minor Magna Secunda Tertia Quarta Quinta Ultima Nova",
    },
)
