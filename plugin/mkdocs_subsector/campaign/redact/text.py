"""Removes secret pages, admonitions, comments and keys."""

import re
from dataclasses import replace

from mkdocs_subsector.campaign.markdown.inline import COMMENT
from mkdocs_subsector.campaign.spec import (
    COMMENT_START,
    Line,
    Page,
    Spec,
    Text,
    closed_up,
    rewrite,
)

# What is defined in one place and used in another: a footnote, a link's target, an abbreviation.
_DEFINITION = re.compile(r"[ \t>]*+(\*?)\[([^\[\]]{1,300})\]:")


def without_secret_text(pages: tuple[Page, ...]) -> tuple[Page, ...]:
    return rewrite(pages, Spec, _public_part)


def _public_part(spec: Spec) -> Spec | None:
    if isinstance(spec, Text):
        return _public_text(spec)
    secret = getattr(spec, "secret", None)
    if secret is True:
        return None
    blanked = {"secret": None}
    return replace(spec, **blanked) if isinstance(secret, Text) else spec


def _public_text(text: Text) -> Text:
    if not any(line.secret or COMMENT_START in line.text for line in text.lines):
        return text
    public = closed_up([None if line.secret else _uncommented(line) for line in text.lines])
    return Text(_without_orphans(public, text.lines), text.page)


def _uncommented(line: Line) -> Line | None:
    if COMMENT_START not in line.text:
        return line
    kept, *pieces = COMMENT.split(line.text)[::2]
    for piece in pieces:
        # No doubled or trailing space may show where a comment stood.
        if not kept.strip() or kept[-1] in " \t":
            piece = piece.lstrip(" \t")
        kept += piece
    if not pieces[-1].strip():
        kept = kept.rstrip()
    return replace(line, text=kept) if kept.strip(" \t>") else None


def _without_orphans(public: tuple[Line, ...], whole: tuple[Line, ...]) -> tuple[Line, ...]:
    """Without the definitions that only secrets used, which Markdown might print regardless."""
    once_used = _uses(whole)
    while True:
        still_used = _uses(public)
        kept: list[Line | None] = []
        dropping = ""
        for index, line in enumerate(public):
            if match := None if line.code else _DEFINITION.match(line.text):
                use = (match[2] if match[1] else f"[{match[2]}]").casefold()
                dropping = match[2] if use in once_used and use not in still_used else ""
            elif not (dropping.startswith("^") and _continues_footnote(public, index)):
                dropping = ""
            kept.append(None if dropping and not line.blank else line)
        if None not in kept:
            return public
        public = closed_up(kept)


def _continues_footnote(lines: tuple[Line, ...], index: int) -> bool:
    line = lines[index]
    return line.blank or line.text.startswith(("    ", "\t")) or not lines[index - 1].blank


def _uses(lines: tuple[Line, ...]) -> str:
    return "\n".join(_DEFINITION.sub("", line.text, 1) for line in lines).casefold()
