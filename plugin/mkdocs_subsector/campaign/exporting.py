"""One map of a campaign, as data for a file."""

from dataclasses import replace

from mkdocs_subsector.campaign.chart import Chart
from mkdocs_subsector.campaign.site import Site
from mkdocs_subsector.campaign.star_map import StarMap
from mkdocs_subsector.formats import SectorData


def sector_data(chart: Chart, star_map: StarMap, site: Site | None = None) -> SectorData:
    entries = [chart.entries[place] for place in star_map.worlds]
    legs = chart.legs_near(list(star_map.frame))
    ends = {end for leg in legs for end in (leg.start, leg.end) if end not in star_map.frame}
    polities = [
        power.polity
        for power in chart.powers
        if any(place in star_map.frame for place in power.polity.hexes)
    ]
    data = SectorData(
        name=star_map.name,
        worlds=tuple(entry.world for entry in entries),
        legs=tuple(legs),
        polities=tuple(polities),
        subsectors=star_map.subsectors,
        urls={entry.hex: site.url(entry.page) for entry in entries if site and entry.page},
        far_labels={
            end: f"{other.name}/{other.grid.label(end)}"
            for end in sorted(ends)
            if (other := chart.map_at(end))
        },
    )
    # A name that no known world has may be a hidden one's.
    codes = {world.allegiance for world in data.worlds}
    names = {code: name for code, name in star_map.allegiance_names.items() if code in codes}
    return replace(
        data, allegiances={each.code: each.name for each in polities if each.code} | names
    )
