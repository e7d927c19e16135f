"""Under each map: the route planner, and the way to the timeline and the party."""

import hashlib
import json
from urllib.parse import urlencode

from mkdocs_subsector.campaign.campaign import Campaign
from mkdocs_subsector.campaign.chart import Chart, Entry
from mkdocs_subsector.campaign.star_map import StarMap
from mkdocs_subsector.pages.sheet import Sheet
from mkdocs_subsector.rules.travel.routes import JUMPS_IN_VIEW
from mkdocs_subsector.rules.travel.ships import HIGHEST_RATING, has_fuel
from mkdocs_subsector.rules.worlds.meanings import fuel_words


def for_map(sheet: Sheet, star_map: StarMap, letter: str) -> str:
    chart = sheet.campaign.chart_of(star_map)
    return sheet.render(
        "planner.md.jinja",
        star_map=star_map,
        chart_script=_chart_script(sheet, chart) if len(chart.worlds) > 1 else "",
        highest=HIGHEST_RATING,
        jumps_in_view=JUMPS_IN_VIEW,
    )


def planner_href(sheet: Sheet, start: Entry) -> str:
    """The address that opens the planner at a world, on the page that shows it."""
    _, page = start.star_map.page_showing(start.hex)
    plan = {"plan": start.star_map.folder, "from": start.world.label}
    return f"{sheet.href(page)}#{urlencode(plan)}"


def _chart_script(sheet: Sheet, chart: Chart) -> str:
    """The path of the script with a chart's worlds. Pages opened from disk cannot fetch JSON."""
    press = sheet.press
    if (key := (__name__, chart)) not in press.memo:
        data = json.dumps(_chart_data(sheet.campaign, chart), separators=(",", ":"))
        path = f"assets/subsector/chart-{hashlib.sha256(data.encode()).hexdigest()[:12]}.js"
        press.assets[path] = f"document.currentScript.subsectorChart = {data};\n"
        press.memo[key] = path
    return str(press.memo[key])


def _chart_data(campaign: Campaign, chart: Chart) -> dict[str, object]:
    """planner-chart.js reads this."""
    maps = [
        {
            "name": each.name,
            "folder": each.folder,
            "frame": [each.frame.left, each.frame.top, each.frame.columns, each.frame.rows],
            "numberedFrom": [each.grid.numbering.left, each.grid.numbering.top],
        }
        for each in chart.maps
    ]
    worlds = [
        [
            *place,
            entry.world.name,
            entry.world.profile.port or "?",
            entry.world.zone,
            int(has_fuel(entry.world)),
            fuel_words(entry.world),
            campaign.site.url(entry.page) if entry.page else "",
        ]
        for place, entry in sorted(chart.entries.items())
    ]
    return {"maps": maps, "worlds": worlds}
