"""After Welsh, Cornish and Gaelic."""

from mkdocs_subsector.rules.names.styles.style import Style

BALLAD = Style(
    share=3,
    forms={"root+ending": 11, "prefix+base": 7, "onset+rime": 1, "title root+ending": 2},
    parts={
        "root": """
            Aer Ail Aith Ard Arr Bal Ber Blaen Bran Breg Bren Bryn Cad Caer Cair Carr Cath Cer Clon
            Con Corr Cull Dal Der Dun Eil Eir Elow Emr Enn Fael Ferr Finn Garv Gil Glas Glen Gor
            Gwal Gwen Gwyd Inn Is Keil Kerr Kinn Lenn Lir Lorr Mael Marr Mel Merr Mor Muir Nev Niv
            Orr Ow Pedr Penn Rhen Rhos Rhy Ross Ruad Senn Sian Sorr Tal Tam Teg Teir Tor Trev Tull
            Var Wenn Cael Carad Deir Rhian Taran
        """,
        "ending": """
            ach agh aith an ane anna ara awn edd eth en enna era ian iel in ion is ith och ock on
            ora owen ow wen wyn yth ys ydd an en wyn ach
        """,
        "prefix": """
            Aber Ard Auchen Bal Bally Ben Bos Car Clon Craig Dal Drum Dun Glen Inver Inish Kil Kin
            Lan Lis Mor Pen Pol Rath Ros Strath Tre Tully
        """,
        "base": """
            brack cairn carrow dara darragh derry dowan fallon farne finnan garry garth gavel gowan
            keel kenna larne leven lorne lowen lyth mara marrow meath morna morran nairn navan neth
            rannoch rowan skerry tarvie teith vanna varra vean vellan venna wenna wyn
        """,
        "onset": "Br C Cr D Dr G Gl K L M Rh S T Tr",
        "rime": "airn aith ael aer eith enn ian oyne orne owan uan uir ynn",
        "title": "Caer Dun Inis Tir Ynys Bryn Ard Rath",
    },
)
