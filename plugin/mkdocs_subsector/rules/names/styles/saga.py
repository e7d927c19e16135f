"""After Old Norse."""

from mkdocs_subsector.rules.names.styles.style import Style

SAGA = Style(
    share=3,
    forms={"head+tail": 11, "root+ending": 7, "onset+rime": 2, "title root+ending": 1},
    parts={
        "head": """
            Arn Aud Berg Bjar Bjorn Brand Brim Dag Dal Drang Eid Eld Eyr Falk Finn Fjal Frey Gald
            Gard Geir Grim Gud Gunn Haf Hald Hall Hauk Heid Hel Hild Hjal Holm Hrafn Jarn Jor Kald
            Ketil Kol Kvel Lang Lof Lund Mal Njal Nord Orm Rag Ran Raud Rein Ros Run Sig Skag Skal
            Skar Skjol Sol Stav Stein Stor Sund Svan Sval Sver Tind Tor Trond Tyr Ulf Ull Val Var
            Vest Vid Vig Vin Yng
        """,
        "tail": """
            borg by dal fell foss gard grim hall hamn haug heim hild holm holt kell land lund mark
            mund nes run sal skar stad stein strand sund tind toft torp vald vang var vik voll
        """,
        "root": """
            Ald Alv Arv Birk Dovr Drif Edd Eir Embl Erl Fald Fenr Frod Gaut Gisl Gorm Grett Hadd Hak
            Halv Hedd Hegr Hekl Herj Hovd Idr Isk Jarl Jut Karst Katl Kjell Kvist Leif Lodd Mjol
            Nidr Norn Odr Orv Ragn Rav Rind Rogn Sindr Skad Skirn Solv Sunn Tjald Tofr Torv Tveit
            Ulv Urd Vald Varg Vedr Vord Aldr Askr Eldr Hamr Vigr
        """,
        "ending": "a e en ar ir ur ey inge und al ald ik ulf is ung unn",
        "onset": "Bj Br Dr Fj Fr Gr H Hj Kv R Sk Skj St Sv Thr Tr V",
        "rime": "ald alk and ang arn ask eid eim eld ell ind olm ord orn und yr",
        "title": "Ny Ytre Indre Store Gamle Nordre Vestre",
    },
)
