"""What a coined name may not be or contain. Campaigns depend on every word here."""

import codecs
from functools import cache

# Obscenities, slurs and sacred names, chiefly of European languages, in rot13 to spare the reader.
# These are barred anywhere in a name, even across a space.
_ANYWHERE = """
    ahggr anmv arhx arte artre avccyr avte avtn avtre avtt bebfc betl betnfz cbbc cbea cbeen cbhfg
    cbynpx cbyyn cevpx chffl chgb chggna chgn chgr cnrqb cnxv craqrw cravf crqb cuhp cuhx cunyy
    cvebp cvff cvmq cvpxn cvqbe cvqne cvreq cvzzry dhag dhena dhrrs dvx encr encvfg enturnq ergneq
    erpghz erqfxva evppuvba fbqbz fcnfg fcnm fcrez fcvpx fdhnj fgebam fgnyva fhqnpn flcuvy fngna
    fnybc fnzob fpebg fpujhpu fpurvf fpurvm fpuynzc frk frzra fulg funezhg funov fuvg fuvm fuvony
    fvony fvxg fxnax fyhg fynir fzrtzn gebvn genaal gheq gjng grfgvp gvgf gvgg haxb hevan hevar
    ihyin intva iretn ivggh ivnqb jbt jnax jrgonpx juber jvpuf lbhcva lneenx lnenx lnujru mbeen mhyh
    mubc mvtrha nahf nefpu nefr nffuby nyynu nzpvx obbo obeqry obhta obprg obyybpx oebgury ohprg
    ohttre ohxnx onagh onfgneq ornare ovgpu ovngpu oyln oyvnq pbaaneq pbaanf pbaqbz pbba pbbyvr
    pbhvyy pbpx pbtyvba penc pevccyr phag phyb pnbavzn pnenyu pnmm pnoeba puevfg puhw puvacb puvat
    puvax puvre pyvg qlxr qnexl qnexvr qntb qvpx qvxu qvyqb raphy rarzn rebgvp sbgm sbhger sbqn
    sbqre sbyyne sebpv shd shp shx snaphy sneg snpx snrprf snt srprf sryyng svggn svggr svpx svtn
    syvxxre tbanq tbbpu tbbx tbia tbyyvj tlc tnaqba trfgncb tvcfl tvyvc ubaxl ubbxre ubggragbg ubre
    ubzb uhben uher ulzra ungr uragnv urecrf uryirg uvgyre uvzzyre vaprfg vfynz wbqre wniyn wnriy
    wrex wrfhf wron wror wvfz wvmm wvtno wvunq xahyy xbd xbena xbk xenhg xhag xhei xhej xhenp xhfb
    xhgbzo xhxra xlec xlxr xnanx xnaxre xnpx xnssre xnssve xnsve xnzvxnm xubx xuhag xuhl xuhv xulx
    xuvx xvd xvpuvtn xvxr xxx xybbg ylapu ynovn yrfo zbatb zbyrfg zhfpuv zhqnx znalnx znaxb znevp
    znynln znynxn zobeb zreq zvapuv zvatr zvqtrg zvreq zvys
"""
# These are harmless inside a longer word.
_AS_A_WORD = """
    abo anex artn attn avc avdhr avt cbb cbbs ceng chf chor chxr chyn cnh crar crqr crr cvar cvgb
    cvwn cvx dhrre dnd ebi ebyn ehg fabg fbq fchax fcvp fhxn fpng frtn funeg fung funt fva fvx fxng
    fxvg fxvq fynt fzhg ghex ghgnr gneg gneq grgn grgnf grng gubg gvg gvgu her hsn hyr ibzvg jbc
    jnat jrr lvq mbo mro mrov muvq mvo nff nffrf nob nub nzbx obt obx ohgg ohz ones onxn ovgr pba
    pbab pbx ph phy phyv phz pnpn pntb pntn puva pvcn qbat qbex qhat qhcn qlx qnza qrngu qrnq qvk
    qvx qvxx sngnu svpn tbq tnfu tnl tnq tvg ub ube uben uber ubr uhl uhv uhw unznf uryy vena vend
    vfvf vqvbg wnc wrj xabo xbf xbpx xbx xhf xhfh xhg xhx xhxx xhz xhzn xlx xnx xnxn xnxx xrsr xve
    xvx xvxu xvyy ybb ybfre yhy zbeba zhss zhvr zvatn
"""

# Names that belong to well-known games, books and films.
_FICTION = """
    Abydos Agrabah Ahsoka Aiur Akira Alderaan Algine Anacreon Anakin Anarres Andor Andoria Angmar
    Antares Aramanx Aramis Arda Arden Arendelle Arnor Arrakis Asgard Asim Aslan Azathoth Azeroth
    Azkaban Bajor Barrayar Barsoom Bespin Betazed Bevey Borg Braavos Cadia Caladan Caliban Caprica
    Cardassia Carey Celepina Centauri Chronor Chulak Cogri Colada Collace Corellia Corrin Coruscant
    Cronor Cthulhu Cybertron Cylon Dagobah Dagudashaag Daibei Dakara Dalek Darrian Delphi Deneb
    Dhian Dingir Dinom Dorne Drinax Droyne Dune Eberron Efate Egypt Eldar Endor Enope Equus Erebor
    Eriador Eriadu Essos Eternia Etheria Exegol Extolay Faerun Falkreath Felucia Fenris Ferengi Feri
    Feros Focaline Fornast Fornice Frenzie Frodo Fulacin Gallifrey Garda Gemenon Gerome Gethen Giedi
    Gimli Glisten Golarion Gondor Gorn Gram Greyhawk Guaran Gungnir Gushemege Hain Hala Harad
    Helghan Helicon Hexos Heya Highgarden Hiigara Hiver Hofud Hogwarts Hoth Hylia Hyperion Hyrule
    Ianic Ilelish Illium Ilos Ilum Inara Inchin Inthe Isengard Ivendo Ix Jakku Jedha Jedi Jewell
    Joyeuse Junidy Kadath Kaitain Kakar Kalgan Kalimdor Kamino Kandor Karn Katulu Kazon Keng Kerbin
    Kessel Khan Kharak Khitomer Khorne Kijimi Kinorb Kirk Kirur Kobol Komarr Konoha Korhal Korriban
    Krieg Kronos Krynn Krypton Kusyu Lanth Lewis Lorien Lothal Lunion Luthien Macene Macragge
    Magrathea Maitz Malachor Manaan Mandalore Manticore Massilia Maul Mercury Midgard Minbar Mjolnir
    Moana Mondas Mongo Mora Mordor Moria Morrowind Motunui Mufasa Mulan Murchison Mustafar Naboo
    Namek Narn Narnia Narsil Naruto Nasemin Natoko Necron Nexine Nimbus Nocturne Noveria Numenor
    Nurgle Onderon Ork Ossus Palaven Palique Pallique Pandora Pavanne Paya Pern Picon Porozlo
    Prospero Querion Rannoch Ravenloft Redwall Regina Remus Rethe Revan Rhylanor Risa Risek
    Rivendell Riverrun Rohan Romulus Roshar Roup Ruie Ryloth Sacnoth Sakaar Salusa Sauron Scarif
    Sera Serenno Shakuras Simba Sith Skaro Skull Skyrim Solaria Solaris Solomani Sontar Spock
    Stormwind Strouden Sullust Sylea Tacaxeb Takodana Talax Tallarn Talos Tamriel Tanith Taris
    Tarsonis Tarsus Tatooine Tauron Tavonni Tellar Telos Terminus Terra Terran Thanos Tharkad Theev
    Thessia Thrawn Tirem Tizon Tleilax Tobia Torpol Totoro Towers Trantor Trill Trin Tuchanka
    Tyrfing Tython Urras Vader Valhalla Valinor Valyria Vargr Vilani Vilis Vinorian Virmire Vland
    Vogon Vorlon Vormir Vorta Vraks Vulcan Wakanda Westeros Whiterun Winterfell Worf Xandar Xenu
    Xindi Xoth Yavin Yebab Yith Yoda Yori Yuggoth Zamine Zamunda Zarushagar Zebes Zelda Zerg Zerus
    Zhdant Zhodani Zila Zod Zorg Zork Zuul
"""
# Countries, ailments, brands and the like, which would break the spell.
_EVERYDAY = """
    Algeria Alltime Angina Armenia Austria Blackwall Blackwater Candida Cholera Cornfield Cornwall
    Corona Devon Ebola Estonia Everest Evermore Farfield Finland Finnland Gaza Hainan Halal Hamas
    Haram Harem Hawai Hawaii Hazara Helheim Hiroshima Holland Hollywood Holyland Hysteria Iberia
    Ikea India Iran Iraq Kabul Kahuna Kawasaki Kazakh Kenya Kigali Kraken Liberia Libya Listeria
    Longbourne Luanda Malaria Malawi Mali Manana Melena Mitsubashi Nagasaki Newhall Nigeria Nike
    Nivea Nokia Norland Norway Overall Overlock Overwatch Placenta Qatar Redford Romania Rwanda Sega
    Serbia Shiraz Siberia Somali Stanford Starfall Starfield Stargate Starlight Stonewall Sudan
    Suzuki Syria Taiwan Taliban Tehran Tesla Toyota Tsunami Turin Uganda Viagra Vinland Wuhan Yamaha
    Yemen Yunnan Zambia
"""


def is_barred(name: str) -> bool:
    stems, barred_words = _lists()
    words = name.lower().replace("'s", "").split()
    letters = name.lower().replace("'", "").replace(" ", "")
    if letters in barred_words or not barred_words.isdisjoint(words):
        return True
    for start in range(len(letters) - 2):
        alike = stems.get(letters[start : start + 3])
        if alike and letters.startswith(alike, start):
            return True
    return False


@cache
def _lists() -> tuple[dict[str, tuple[str, ...]], frozenset[str]]:
    """The stems, filed by their first three letters, and the whole words."""
    stems: dict[str, tuple[str, ...]] = {}
    for stem in codecs.decode(_ANYWHERE, "rot13").split():
        stems[stem[:3]] = (*stems.get(stem[:3], ()), stem)
    words = codecs.decode(_AS_A_WORD, "rot13") + _FICTION + _EVERYDAY
    return stems, frozenset(words.lower().split())
