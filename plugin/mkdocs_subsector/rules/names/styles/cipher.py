"""No human tongue, though a human can say it."""

from mkdocs_subsector.rules.names.styles.style import Style

CIPHER = Style(
    share=2,
    forms={
        "onset+vowel+coda": 4,
        "onset+vowel+bridge+ending": 10,
        "opening+ending": 4,
        "opening+vowel+bridge+ending": 2,
        "onset+vowel+coda opening+ending": 1,
    },
    parts={
        "onset": "Ch Dr Gh Gr J K Kh Kr Kv N Q R Sk T Th Thr Tl Ts Tz V Vh Vr X Y Z Zh Sh V Z",
        "vowel": "a a a e e i o o u",
        "coda": "k kh kt lk lth nth q rk rn rth sh sk ss th v x z zh rr",
        "bridge": "d dr g k kh kt l lk lv m n r rr rv sh sk ss t th thr tl v x z zh",
        "ending": """
            ai ak akh al aq ar ath ax ek el esh eth ex ez ik il ir iss ith ix oq ol or oth ox ul un
            ur uth uun yr een oon ys
        """,
        "opening": """
            Akt Ash Ax Azh Ech Ekt Esk Eth Ikt Iq Ish Ith Ix Izh Okt Olk Oq Osk Oth Ox Ozh Ulth Urz
            Ush Uv Yg Yth Oss Ull Yss
        """,
    },
)
