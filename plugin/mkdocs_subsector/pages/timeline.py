"""The campaign's events and the party's journey, in order of date."""

from typing import NamedTuple

from mkdocs_subsector.campaign.chart import Entry
from mkdocs_subsector.pages.notes import note_files
from mkdocs_subsector.pages.reports import Report, reports
from mkdocs_subsector.pages.sheet import Sheet
from mkdocs_subsector.rules.travel.dates import Date


class Moment(NamedTuple):
    """An event, an arrival of the party, or with neither the present day."""

    date: Date
    report: Report | None = None
    arrival: Entry | None = None


def timeline_page(sheet: Sheet) -> str:
    campaign = sheet.campaign
    moments = [
        Moment(stop.date, arrival=entry)
        for stop in campaign.journey
        if stop.date and (entry := campaign.entry(stop.at))
    ]
    moments += [Moment(report.event.date, report) for report in reports(sheet)]
    moments += [Moment(campaign.today)] if campaign.today else []
    return sheet.render(
        "timeline.md.jinja",
        notes=note_files(sheet),
        moments=sorted(moments, key=lambda moment: moment.date),
    )
