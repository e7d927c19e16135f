"""After the languages of eastern, southern and western Africa."""

from mkdocs_subsector.rules.names.styles.style import Style

SAVANNA = Style(
    share=2,
    forms={
        "prefix+stem+close": 9,
        "opening+vowel+ending": 10,
        "opening+vowel+syllable+ending": 3,
        "prefix+stem+close rank": 1,
    },
    parts={
        "prefix": "A Bu Chi E I Ka Ki Ko Lu Ma Mo Mu Mwa Na Nya O Ru Se Si Ta U Wa Za",
        "stem": """
            band bar bek bel dal gal gend hal jal jeng kal kand kwez lal lamb lemb lend lil lind
            long lund mar ramb reng rind rong sab samb seng sim song tal tamb temb tend tong wel
            wend yan yel zal zemb zind
        """,
        "close": "a a a e e i o u",
        "opening": "B Ch D F G J K L M Mb N Nd Ny S Sh T Th Ts W Y Z H R V",
        "vowel": "a a a e e i o u",
        "ending": """
            bala bani bele dara deme fara gali jala kani kele koro kwa lani lele lewe limo lobi mara
            mba mbe mbezi mbo nda nde ndi ndoro nga ngani ngwe nje nza nzi rara sana shara tala wayo
            yeni zana zini kwezi mwezi ngazi
        """,
        "syllable": "ba da ka ke la le li lo ma na ra ri ru sa ta wa ya ze",
        "rank": "Kuu Juu Mbali Tatu Pili",
    },
)
