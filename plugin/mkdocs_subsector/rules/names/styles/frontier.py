"""Settlers' English: Tithe, Miller's Luck."""

from mkdocs_subsector.rules.names.styles.style import Style

FRONTIER = Style(
    share=6,
    forms={
        "word": 8,
        "surname": 2,
        "head+tail": 8,
        "stem+ending": 4,
        "owner+s holding": 4,
        "surname+s holding": 2,
        "epithet noun": 4,
        "surname station": 2,
    },
    parts={
        "word": """
            Adze Anvil Tether Lantern Tally Ledger Florin Sixpence Shilling Tinder Kindling Gambit
            Wager Parley Errand Vigil Vesper Matins Candle Taper Compass Astrolabe Fathom Furlong
            Halyard Capstan Mizzen Keel Tiller Lanyard Ballast Windlass Bellwether Lodestar Waymark
            Milestone Threshold Lintel Keystone Gable Rafter Trestle Mortise Tenon Chisel Mallet
            Auger Spindle Bobbin Thimble Shuttle Distaff Sickle Winnow Gleaning Tithe Dowry Heirloom
            Keepsake Locket Trinket Talisman Patience Prudence Clemency Constance Verity Amity
            Candor Mercy Solace Respite Reprieve Remedy Recourse Resolve Tenacity Audacity Temerity
            Diligence Temperance Fortitude Gumption Mettle Thrift Merit Largesse Windfall
            Happenstance Hindsight Foresight Afterthought Meanwhile Nevermind Henceforth Hereafter
            Elsewhere Yonder Hither Betimes Albeit Perchance Farewell Godspeed Welcome Encore Coda
            Refrain Descant Madrigal Carillon Cadence Reveille Tabor Fife Dulcimer Psalter Sonnet
            Stanza Fable Riddle Rumor Proverb Epilogue Preamble Footnote Errata Codicil Proviso
            Caveat Quorum Verdict Tribute Ransom Forfeit Surety Escrow Bargain Barter Kestrel Merlin
            Plover Curlew Petrel Fulmar Gannet Skua Shrike Linnet Siskin Dunlin Avocet Bittern Heron
            Jackdaw Magpie Rook Starling Wren Osprey Lapwing Nightjar Whimbrel Sanderling Marten
            Ermine Sable Brock Yarrow Tansy Sorrel Teasel Burdock Campion Comfrey Fennel Juniper
            Larkspur Mallow Saffron Tamarack Vervain Hyssop Bramble Thistle Garnet Jasper Beryl
            Pewter Vellum Calico Damask Gingham Cambric Russet Umber Ochre Indigo Pennant Gauntlet
            Buckler Halberd Quiver Stirrup Bridle Canter Tinker Peddler Drover Pilgrim Truant
            Foundling Castaway Stowaway Latecomer Outrider Herald Almanac Pendulum Sundial Lammas
            Candlemas Jubilee Hazard Quandary Caprice Whimsy Bravado Rebuttal Stalemate Endgame
            Cribbage Deuce Makeshift Stopgap Standfast Holdfast Turnabout Latchkey Linchpin
            Touchstone Watchword Wherewithal Tarry Sojourn Wayfare Meridian
        """,
        "surname": """
            Abara Adair Akande Alder Amadi Ansel Averill Ashby Baird Banerji Barlow Bascom Bellamy
            Bexley Blythe Boone Brandt Cabral Calloway Carver Castell Chandra Corwin Costa Cullen
            Dacre Darrow Delaney Devlin Drury Duarte Dunmore Ellery Emmet Esparza Farrow Fenn
            Ferrier Finch Galvan Garrick Gideon Greer Haddad Hale Halloran Harker Hollin Ibarra
            Imrie Ingram Iqbal Jansen Jarrow Jessop Joplin Kamara Keane Kimura Kovac Laird Larkin
            Lathrop Leclair Lindqvist Lowell Lucero Marlow Mbeki Mercer Moreau Nakano Navarro Novak
            Nyberg Oakley Okafor Orlov Osei Pascoe Pell Petrov Prewitt Quill Quiroga Rahman Rask
            Renner Rourke Salazar Sato Selby Sloane Sorley Soto Tamura Tarrant Teague Thackery
            Tolliver Ulmer Varga Vickery Wexler Whitlock Winslow Yardley Yoon Zamora Zeller Easton
            Madsen
        """,
        "head": """
            Alder Amber Ash Bell Black Bram Briar Bright Brindle Cald Candle Copper Crane Crow Dun
            Elder Ember Ever Fair Falcon Far Fern Fox Glad Gold Grey Hale Hallow Har Hart Hawk Hazel
            High Holly Kings Lark Long Marl Merry Mill Nether New Oak Otter Pen Queens Raven Red
            Rook Rose Rush Rye Silver Sparrow Stan Star Stone Swan Tarn Thorn Wain Wander West Whit
            Wolf Wren Yew Bracken Heron Linden Rowan Willow
        """,
        "tail": """
            bourne bridge bury by combe croft cross dale fall field fold ford garth gate guard hall
            haven helm hithe hold holm holt hope hurst keep light lock march mark mont moor rest
            ridge shaw stead stow vale wall ward watch water way well wick worth
        """,
        "stem": """
            Add Ald Ard Aud Bann Barr Beck Bick Blak Brack Brad Carl Chad Chel Coll Cor Crom Dall
            Dann Darr Dell Dorr Dray Eck Ell Elm Farr Fenn Gall Garr Gill Hadd Hall Hann Harr Hath
            Hav Kell Kend Kenn Kett Lang Lath Lind Lod Lyd Madd Mall Marr Mell Merr Norr Orm Pall
            Pell Pend Quarr Radd Redd Rill Roth Sall Sedd Sell Shel Skell Tall Tarr Tav Thack Tull
            Warr Wend Weth Yar Ashl Brans Camb Darl Garl Harl Kers Marl Pemb Thurl Winsl
        """,
        "ending": "ow oway ington erby erton ick ock ett iston ingham enden imore endon ard ory",
        "owner": """
            Tove Ada Abel Anya Asha Bram Cato Cleo Cora Dara Edda Eli Enid Esme Ezra Faye Gil Hana
            Hugo Ida Ivo Jonah Juno Kit Lena Lev Mabel Milo Nell Noor Odile Omar Opal Otto Pia Ravi
            Rosa Ruth Saul Tam Thea Una Vera Wim Yara Zeke Bishop Bosun Cooper Crow Drover Fiddler
            Fool Gambler Heron Hunter Mason Miller Piper Pilot Purser Rook Sailor Scholar Tinker
            Warden Weaver Widow Wren Alma Isla
        """,
        "s": "'s",
        "holding": """
            Rest Hope Luck Folly Claim Stake Wager Gamble Bargain Choice Chance Find Gift Prize
            Pride Promise Dream Wish Due Debt Share Lot Toll Reach Run Roost Perch Halt Stand Watch
            Hold Keep Gate Landing Refuge Retreat Return Detour Errand Mistake Regret Answer Secret
            Star World End Lamp Mark Whim
        """,
        "epithet": """
            Last First Second Third Seventh Ninth Long Far Fair Good Old New Late Lost Lone Bright
            Bold Plain True Honest Lucky Idle Quiet Stray Broken Borrowed Bitter Sweet High Silver
            Copper Scarlet Distant Patient Kindly Humble
        """,
        "noun": """
            Chance Promise Penny Bargain Measure Answer Venture Fortune Errand Watch Light Lantern
            Candle Bell Anchor Banner Arrow Crown Token Wager Tidings Morrow Mile Passage Crossing
            Harbor Comfort Mercy Counsel Witness Verse Reckoning Bearing Signal Beacon Ransom
            Welcome Pilgrim Sparrow Key
        """,
        "station": """
            Reach Gate Cross Point Drift Deep Verge March Prime Major Minor Beacon Claim Grant
            Junction Turn Rise Bound
        """,
    },
)
