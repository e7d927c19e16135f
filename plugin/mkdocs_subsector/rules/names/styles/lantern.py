"""After Japanese, Chinese and Korean."""

from mkdocs_subsector.rules.names.styles.style import Style

LANTERN = Style(
    share=2,
    forms={
        "head+tail": 10,
        "head+syllable": 5,
        "syllable+tail": 1,
        "beat beat": 2,
        "beat+close": 5,
        "title head+syllable": 2,
    },
    parts={
        "head": """
            Aka Aki Ama Ao Asa Aya Chika Fuji Fumi Furu Haku Hana Haru Haya Hika Hina Hiro Hisa
            Hoshi Ina Ishi Iwa Kage Kami Kana Kane Kasu Kawa Kaze Kinu Kiri Kita Kiyo Koto Kumo Kuro
            Kusa Matsu Michi Mina Mitsu Miya Mizu Mori Mura Naga Naka Nami Natsu Nishi Nobu Oki Oto
            Saka Saku Sato Sawa Shima Shino Shira Sora Sumi Suzu Taka Take Tama Tatsu Toki Tomo Tora
            Toyo Tsuki Tsuru Ume Ura Waka Yama Yasu Yomi Yoshi Yume
        """,
        "tail": """
            bashi dai dani do gane gawa hama hara hashi hata hime hoshi jima kaze kami kawa kura
            machi maru matsu michi mine miya mori moto mura nagi nami no oka saka saki sato sawa se
            shiro sora taki tani tori tsuki wara yama zaki zora zuru
        """,
        "syllable": """
            chi da ga ha hi ka ki ko ma me mi mo na ne no ra ri ro sa se shi ta to ya yo zu
        """,
        "beat": """
            An Bai Bao Chen Chun Dae Dan Fei Feng Guan Hae Hai Han Heng Hua Hwa Jia Jian Jin Jun Kai
            Lan Lei Lian Lin Ling Lu Mei Min Ming Nam Ning Pei Qiao Qin Ren Rui Seo Seon Shan Shen
            Shu Song Tai Tao Tian Wei Wen Wu Xia Xin Xuan Yan Yao Yeon Yong Yu Yuan Yun Zhao Zhen
        """,
        "close": """
            bao cheng chuan dao du hai hua jin jing ju lan li lin ling long lu men ming ning ping
            san shan song tai wei xing yang yuan yun zhou
        """,
        "title": "Shin Kita Minami Higashi Nishi Oku Moto",
    },
)
