from importlib.resources import files

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ImageFont

from mkdocs_subsector.drawing.lettering import fit_line, text_width, two_lines


@pytest.mark.parametrize("text", ["Illyria", "WWW MMM", "Škoda-Ærø", "Новый Щит", "Ωκεανός", "A7?"])
def test_widths_are_the_fonts_or_a_little_more(text):
    face = files("mkdocs_subsector_templates") / "fonts" / "OpenSans-Bold.ttf"
    font = ImageFont.truetype(str(face), 1000, layout_engine=ImageFont.Layout.BASIC)
    true = font.getlength(text)
    assert true * 0.995 <= text_width(text, 1000) <= true * 1.08


@given(st.text(max_size=60), st.integers(20, 200))
def test_a_fitted_line_fits_and_is_cut_only_at_the_least_size(text, room):
    line, size = fit_line(text, room, 12, 6)
    assert text_width(line, size) <= room + 1e-6
    assert 6 <= size <= 12
    assert line == text or (size == 6 and line.endswith("…"))


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("Port of New Hope", ("Port of", "New Hope")),
        ("Ash-Shamal", ("Ash-", "Shamal")),
        ("Verbena", None),
    ],
)
def test_two_lines(text, lines):
    assert two_lines(text, (60, 60)) == lines
