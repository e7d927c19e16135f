"""What makes a build quick must not show."""

import gc

import pytest

from mkdocs_subsector.pages.written import slot, slots_as_words
from support.sites import block, small_map


def test_a_name_like_a_slot_stays_text(make_site):
    name = f"Rock {slots_as_words(slot(1))}"
    built = make_site({"index.md": small_map(f'  0101: {{name: "{name}"}}')}).build()
    assert name in built.text("worlds/0101")
    assert built.html("worlds/0101").count('class="subsector-portrait"') == 1


def test_a_world_with_no_notes_has_its_title(make_site):
    template = {"../templates/world.md.jinja": "Note: this is no front matter\n"}
    site = make_site({"index.md": small_map(), **template}, {"templates": "templates"})
    built = site.build()
    assert "Note: this is no front matter" in built.text("worlds/0304")
    assert '"title":"Harrow"' in built.html("search/search_index.json")


@pytest.mark.parametrize(("page", "ok"), [(small_map(), True), (block("sed: 1"), False)])
def test_garbage_is_collected_again_after_a_build(make_site, page, ok):
    make_site({"index.md": page}).build(ok=ok)
    assert gc.isenabled()
