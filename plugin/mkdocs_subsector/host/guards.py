"""Last checks on a page's HTML, for what other plugins may have put there."""

import re
from collections.abc import Mapping
from typing import Any

from mkdocs_subsector.errors import Location, SourceError

_SECRET_BOX = re.compile(r'<(?:div|details)\b[^<>]* class="(?:[\w-]+ )*secret[ "]', re.IGNORECASE)


def refuse_late_secrets(html: str, meta: Mapping[str, Any], where: Location) -> None:
    if meta.get("secret") is True:
        raise SourceError(
            where,
            "another plugin has marked this page secret, too late for it to be left out",
            "Put 'secret: true' in its own front matter, or move it to a folder named secret",
        )
    if _SECRET_BOX.search(html):
        raise SourceError(
            where,
            "another plugin or extension has put a secret on this page",
            "Write the secret in the page itself, under '!!! secret', or include it as a snippet",
        )
