"""Large lettering: the maps beyond the edges, a sector's parts, and its landmarks from afar."""

from mkdocs_subsector.drawing.geometry import Box, bounds, centre, outline_path
from mkdocs_subsector.drawing.lettering import fit_line, shortened, text_width
from mkdocs_subsector.drawing.starmap.ink import Ink
from mkdocs_subsector.drawing.starmap.scene import Scene
from mkdocs_subsector.drawing.starmap.worlds import CAPITALS_FROM, shown_name
from mkdocs_subsector.drawing.svg import number
from mkdocs_subsector.hexes import Hex

_PART_SIZE = 46
_LANDMARK_SIZE = 34


def edge_size(area: Box) -> float:
    """Type for the margins, which grows with the map."""
    return max(12, round(area.width / 60))


def draw_edges(scene: Scene, area: Box, ink: Ink) -> str:
    drawn, full = [], edge_size(area)
    for edge in scene.edges:
        span = bounds(edge.frame) if edge.frame else area
        upright = edge.side in ("spinward", "trailing")
        if upright:
            start, end = max(span.y, area.y), min(span.y + span.height, area.y + area.height)
        else:
            start, end = max(span.x, area.x), min(span.x + span.width, area.x + area.width)
        middle = (start + end) / 2
        x, y, turn = {
            "coreward": (middle, area.y - full, 0),
            "rimward": (middle, area.y + area.height + full, 0),
            "spinward": (area.x - full, middle, -90),
            "trailing": (area.x + area.width + full, middle, 90),
        }[edge.side]
        name, size = fit_line(edge.name, max(end - start - 5 * full, full), full, full * 0.7)
        point = full * 0.25 * (1 if edge.side == "rimward" else -1)
        arrows = "".join(
            f"M{number(side * (text_width(name, size) / 2 + full * 0.8))} {number(point)}"
            f"l{number(point * 1.3)} {number(-2 * point)}h{number(point * -2.6)}z"
            for side in (-1, 1)
        )
        label = ink.group(
            "beyond",
            [ink.text("", name, 0, size * 0.36, size), ink.path("", arrows)],
            f' transform="translate({number(x)} {number(y)}) rotate({turn})"',
        )
        drawn.append(ink.link(edge.href, label))
    return "".join(drawn)


def draw_parts(scene: Scene, ink: Ink) -> str:
    """Their bounds, along hex edges, and their names behind the worlds."""
    names = []
    for part in scene.parts:
        x, y, width, height = bounds(part.frame)
        name, size = fit_line(part.name.upper(), width - 70, 72, 30)
        names.append(ink.text("", name, x + width / 2, y + height / 2 + size * 0.36, size))
    lines = ink.path("rim", "".join(outline_path(part.frame) for part in scene.parts))
    return lines + ink.group("watermark", names, ' aria-hidden="true"')


def draw_overview(scene: Scene, area: Box, capitals: frozenset[Hex], ink: Ink) -> str:
    """For a page's large map seen whole: its parts, and the chief worlds whose names have room."""
    titles, taken = [], []
    for part in scene.parts:
        x, y, width, _ = bounds(part.frame)
        name, size = fit_line(part.name, width - 90, _PART_SIZE, 30)
        wide = text_width(name, size) + 30
        box = Box(x + (width - wide) / 2, y + 14, wide, 62)
        taken.append(box)
        tab = (
            f'<rect x="{number(box.x)}" y="{number(box.y)}" width="{number(wide)}" height="62"'
            ' rx="14"/>'
        )
        titles.append(ink.link(part.href, tab + ink.text("", name, x + width / 2, y + 61, size)))

    chief = [
        world
        for world in scene.worlds
        if world.hex in scene.hexes
        and world.name
        and (world.hex in capitals or (world.profile.population or 0) >= CAPITALS_FROM)
    ]
    names = []
    for world in sorted(chief, key=lambda w: (w.hex not in capitals, -(w.people or 0), w.hex)):
        x, y = centre(world.hex)
        name = shortened(shown_name(world), 330, _LANDMARK_SIZE)
        wide = text_width(name, _LANDMARK_SIZE)
        left = min(max(x - wide / 2, area.x), area.x + area.width - wide)
        for top in (y + 17, y - 55):
            box = Box(left - 8, top, wide + 16, 38)
            within = area.y <= top <= area.y + area.height - box.height
            if within and not any(map(box.overlaps, taken)):
                taken += [box, Box(x - 16, y - 16, 32, 32)]
                pen = "seat" if world.hex in capitals else ""
                names.append(ink.text(pen, name, left + wide / 2, top + 31))
                break
    sized = f' font-size="{_LANDMARK_SIZE}" aria-hidden="true"'
    return ink.group("landmarks", names, sized) + ink.group("part-tabs", titles)
