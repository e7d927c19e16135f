"""You are here: the date, the world, where the ship can go next, and the latest news."""

from dataclasses import replace

from markupsafe import Markup

from mkdocs_subsector.drawing.starmap import map_figure
from mkdocs_subsector.pages.notes import note_files
from mkdocs_subsector.pages.reports import reports, tidings_at
from mkdocs_subsector.pages.scenes import neighbourhood
from mkdocs_subsector.pages.sections.planner import planner_href
from mkdocs_subsector.pages.sheet import Sheet
from mkdocs_subsector.rules.geography.nearby import Nearby
from mkdocs_subsector.rules.worlds.meanings import arrival_facts

_PARSECS = 3  # the best drive of the jump rules
_LATEST = 5


def party_page(sheet: Sheet) -> str:
    campaign = sheet.campaign
    here = campaign.party
    assert here, "the page is only written for a party that is somewhere"
    chart = here.chart
    near = here.neighbours(_PARSECS) or [
        chart.entries[place] for place in Nearby(chart.worlds).nearest(here.hex)
    ]
    known = [report for report in reports(sheet) if report.known]
    known.sort(key=lambda report: report.heard or report.event.date)
    scene = replace(neighbourhood(campaign, here, _PARSECS, sheet.href), focus=None)
    return sheet.render(
        "party.md.jinja",
        notes=note_files(sheet),
        entry=here,
        world=here.world,
        stops=[
            (entry, stop.date)
            for stop in campaign.journey_so_far
            if (entry := campaign.entry(stop.at))
        ],
        arrival=[] if here.world.uncharted else arrival_facts(here.world),
        figure=Markup(map_figure(scene, controls=False)),
        near=[(here.hex.distance(entry.hex), entry) for entry in near],
        planner=planner_href(sheet, here),
        latest=known[::-1][:_LATEST],
        coming=[tiding for tiding in tidings_at(sheet, here)[1] if not tiding.report.known],
    )
