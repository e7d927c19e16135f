"""A chart small enough to work out routes and news by eye."""

from support.sites import block

# One column: Ash 0101, Birch 0103, Cedar 0105, Dun 0107, then across the edge Elm, at row 11.
_NEAR = """
seed: near
at: [0, 0]
placement: none
routes: []
worlds:
  0101: {name: Ash, uwp: A767744-C, pbg: 412, zone: green}
  0103: {name: Birch, uwp: E545455-7, pbg: 300, zone: green%s}
  0105: {name: Cedar, uwp: C310300-9, pbg: 101, zone: amber}
  0107: {name: Dun, uwp: B310300-9, pbg: 100, zone: green}
"""
_FAR = """
seed: far
at: [0, 1]
placement: none
routes: []
worlds:
  0101: {name: Elm, uwp: B767744-C, pbg: 412, zone: green}
"""


def two_maps(birch="", more="", **pages):
    """`birch` adds to Birch's pin, and `more` to the Near map's block."""
    return {
        "near.md": "# Near\n\n" + block(_NEAR % birch + more),
        "far.md": "# Far\n\n" + block(_FAR),
        **{f"{name}.md": f"# {name.title()}\n\n{text}" for name, text in pages.items()},
    }


def without_birch(pages):
    lines = pages["near.md"].splitlines(keepends=True)
    return pages | {"near.md": "".join(line for line in lines if "Birch" not in line)}


def event(title, at, date, more=""):
    return block(f"title: {title}\nat: {at}\ndate: {date}\n{more}", "event") + "\n"


def route(keys):
    return block(keys.replace("; ", "\n"), "route") + "\n"


def published(built):
    """The sitemap's archive holds the time of the build."""
    return {name: data for name, data in built.files().items() if not name.endswith(".gz")}
