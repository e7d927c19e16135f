"""Python-Markdown's own opinion of what is secret, to hold our scanner against."""

import re
from functools import cache
from html.parser import HTMLParser

import markdown

_ALWAYS = ("toc", "tables", "fenced_code", "admonition", "pymdownx.details")
EXTENSIONS = (
    _ALWAYS,
    (*_ALWAYS, "pymdownx.superfences"),
    (
        *_ALWAYS,
        *("pymdownx.superfences", "pymdownx.tabbed", "md_in_html", "footnotes", "abbr"),
        *("attr_list", "def_list"),
    ),
)

# A page is lines, each of a margin and one of these. Every @ becomes a word of its own.
MARGINS = ("", "", "", "", "    ", "    ", "        ", "  ", "\t", "> ", ">     ", "- ", "1. ", " ")
PIECES = (
    *("", "", "", "", "@", "@", "@", "# @", "---", "| @ | @ |", "|---|---|", ": @"),
    *("!!! secret", "!!! secret\n    @", '??? secret "@"\n\n    @', "!!! note", '=== "@"'),
    *("```", "```", "~~~", "````", "```text", "``` a b", "```\n@\n```", "`", "`@", "@`", "`` @"),
    *("<!-- @ -->", "<!-- @", "@ -->", "@ <!-- @ --> @", "`<!-- @ -->`", "\\`<!-- @ -->`"),
    *("<div>", "</div>", "<div markdown>", "<p>`<!-- @ -->`</p>", "<pre>", "</pre>"),
    *("@[^1]", "[^1]: @", "[^1]: !!! secret", "*[@]: @", '[@](a "`")', '<b title="`">'),
)


def page_of(lines):
    """From pairs of a margin and a piece."""
    text = "\n".join(margin + part for margin, piece in lines for part in piece.split("\n"))
    numbers = iter(range(len(text)))
    return re.sub("@", lambda _: f"w{next(numbers)}x", text) + "\n"


@cache
def _renderer(extensions):
    return markdown.Markdown(extensions=extensions)


def rendered(text, extensions=EXTENSIONS[-1]):
    return _renderer(extensions).reset().convert(text)


def secret_words(text, extensions):
    """The words that Markdown puts in a comment or a secret box."""
    return _Secrets(rendered(text, extensions)).words


class _Secrets(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.words, self.boxes = set(), []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        if tag in ("div", "details"):
            self.boxes.append("secret" in (dict(attributes).get("class") or "").split())

    def handle_endtag(self, tag):
        if tag in ("div", "details") and self.boxes:
            self.boxes.pop()

    def handle_data(self, data):
        if any(self.boxes):
            self.handle_comment(data)

    def handle_comment(self, data):
        self.words.update(re.findall(r"w\d+x", data))
