"""The built-in styles. Campaigns depend on every word and weight in them, and on their order."""

from mkdocs_subsector.rules.names.styles.ballad import BALLAD
from mkdocs_subsector.rules.names.styles.caravan import CARAVAN
from mkdocs_subsector.rules.names.styles.cipher import CIPHER
from mkdocs_subsector.rules.names.styles.classical import CLASSICAL
from mkdocs_subsector.rules.names.styles.frontier import FRONTIER
from mkdocs_subsector.rules.names.styles.lagoon import LAGOON
from mkdocs_subsector.rules.names.styles.lantern import LANTERN
from mkdocs_subsector.rules.names.styles.saga import SAGA
from mkdocs_subsector.rules.names.styles.savanna import SAVANNA

BUILT_IN = {
    "frontier": FRONTIER,
    "classical": CLASSICAL,
    "ballad": BALLAD,
    "saga": SAGA,
    "caravan": CARAVAN,
    "lagoon": LAGOON,
    "lantern": LANTERN,
    "savanna": SAVANNA,
    "cipher": CIPHER,
}
