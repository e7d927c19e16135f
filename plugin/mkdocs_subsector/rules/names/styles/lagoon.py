"""After the languages of Polynesia: every syllable is open."""

from mkdocs_subsector.rules.names.styles.style import Style

LAGOON = Style(
    share=2,
    forms={
        "head+tail": 9,
        "head+syllable": 5,
        "syllable+syllable+tail": 3,
        "syllable+tail": 3,
        "head tail+syllable": 1,
        "article head+syllable": 1,
        "head+syllable rank": 2,
    },
    parts={
        "head": """
            Aho Aka Alo Ana Ara Aro Ata Awa Fale Fanu Fetu Hala Hana Hau Hina Hiva Hoku Honu Ika Ila
            Iwa Kahu Kai Kala Kapu Kau Kea Kiri Koa Kona Lagi Lani Lau Lehu Loa Mahi Maka Mala Mana
            Manu Mara Mata Mau Mele Moa Moku Motu Nalu Nani Niu Noa Nuku Ola Olo Ora Pae Pali Pono
            Pua Rai Rangi Rapa Raro Rata Rere Roto Rua Sava Sina Tahi Tai Tala Tama Tane Tapu Tau
            Tia Toa Tua Ulu Vai Vaka Vanu Wai Wehi
        """,
        "tail": """
            fanga fetu hale hina hiva hoa kai kea kele kiri koa kura lani lei lele lima loa lua mai
            mana manu maru mea moana moe nalu nea noa nui ora pele puna rangi rei reva rewa riki roa
            rua tahi tai tea tere toa tonu vai vao wai
        """,
        "syllable": """
            ha he hi ho ka ke ki ko la le li lo lu ma me mi mo na ne ni no nu pa po ra re ri ro ru
            ta te ti to tu va ve wa
        """,
        "article": "Te Na Ka",
        "rank": "Nui Iti Loa Roa Tahi Rua Hou",
    },
)
