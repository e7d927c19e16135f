"""On a world's page: how hard it is to land, and what its tech level can fit to a ship."""

from mkdocs_subsector.campaign.chart import Entry
from mkdocs_subsector.pages.sheet import Sheet
from mkdocs_subsector.rules.combat.local import entry_difficulty, local_technology


def for_world(sheet: Sheet, entry: Entry) -> str:
    profile, press = entry.world.profile, sheet.press
    landing, tech = entry_difficulty(profile), profile.tech
    # Hundreds of worlds share a few dozen of these.
    key = "technology", landing, tech
    if key not in press.memo:
        values = {"landing": landing, "tech": tech, "offers": local_technology(tech)}
        press.memo[key] = press.templates.render("technology.html.jinja", values).strip()
    folded = press.memo[key]
    return sheet.render("technology.md.jinja", folded=folded) if folded else ""
