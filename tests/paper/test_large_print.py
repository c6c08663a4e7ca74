"""Large print: nothing under 18 points, with room to write to match."""

import re
from pathlib import Path

import pdfplumber
import pytest

from pdfs import (
    PAPER_MM,
    POINTS_PER_MM,
    UNPRINTABLE_MM,
    all_grids,
    directive,
    narrowest_margin,
    page_texts,
    print_sheet,
    roster,
    type_sizes,
    worksheet,
    write_lesson,
)
from test_accessibility import DOT, MARKDOWN, failures
from test_private import print_slips
from test_questions import print_with_key, question, solution, whole_text
from test_worksheets import TOO_WIDE

EVERYTHING = worksheet(
    MARKDOWN
    + directive("puzzle", kind="diagnose", repeat=2, marks=2)
    + directive("puzzle", kind="damaged-word", word="OWL")
    + directive("puzzle", kind="check-digit")
    + directive("puzzle", kind="hamming")
    + directive("puzzle", kind="hamming", length=11)
    + directive("puzzle", kind="find-quad", labels="binary")
    + question("Pick." + solution("As $2^3 = 8$, see `code`."), answer=8, wrong=[6, 9], marks=1)
    + question("Say.\n\n" + directive("space", grid="3x3"), answer='{"Row": 1, "Column": 2}'),
    ":header: Class 4B",
    ":duplex:",
)


def too_small(pdf: Path) -> dict[float, str]:
    return {size: letters for size, letters in type_sizes(pdf).items() if size < 18}


def assert_clear_of_the_foot(pdf: Path) -> None:
    with pdfplumber.open(pdf) as document:
        for page in document.pages:
            body = [part for part in page.chars + page.curves if part["tag"] != "Artifact"]
            assert all((page.height - part["bottom"]) / POINTS_PER_MM > 16 for part in body)


@pytest.mark.parametrize("paper", PAPER_MM)
def test_sheets_and_slips_have_no_small_print(tmp_path: Path, paper: str) -> None:
    write_lesson(tmp_path, "").with_name("dot.svg").write_text(DOT)
    class_list = roster(tmp_path, "Maria Fernanda Gutiérrez de la Fuente", "Li Wei")
    flags = ["--large", "--roster", class_list, "--paper", paper]
    pdfs = print_slips(tmp_path, EVERYTHING, *flags)
    for pdf in pdfs:
        assert too_small(pdf) == {}
        assert narrowest_margin(pdf) >= UNPRINTABLE_MM
        assert_clear_of_the_foot(pdf)
    assert failures(pdfs) == {}


def test_large_sheets_have_the_same_puzzles_and_the_same_key(tmp_path: Path) -> None:
    lesson = worksheet(directive("puzzle", kind="find-flip", repeat=3), ":copies: 2")
    sheets, key = print_with_key(tmp_path, lesson)
    grids, ordinary = all_grids(sheets), key.read_bytes()
    sheets, key = print_with_key(tmp_path, lesson, "--large")
    assert all_grids(sheets) == grids
    assert key.read_bytes() == ordinary


def test_the_lines_to_write_on_are_further_apart(tmp_path: Path) -> None:
    sheet = print_sheet(tmp_path, worksheet("Why?\n\n" + directive("space", lines=4)), "--large")
    with pdfplumber.open(sheet) as document:
        *_, above, below = sorted(line["top"] for line in document.pages[0].lines)
    assert (below - above) / POINTS_PER_MM >= 16


def test_a_wide_table_and_a_long_listing_are_cut_and_not_shrunk(tmp_path: Path) -> None:
    cells = [f"c{column}." for column in range(20)]
    table = f"| Key | {' | '.join(cells)} |\n{'|---' * 21}|\n| Row | {' | '.join(cells)} |\n\n"
    listing = "```python\n" + " + ".join(f"term{term}" for term in range(30)) + "\n```\n"
    sheet = print_sheet(tmp_path, worksheet(table + listing), "--large")
    assert too_small(sheet) == {}
    text = whole_text(sheet)
    assert [text.count(cell) for cell in cells] == [2] * 20
    assert text.count("Key") == text.count("Row") > 1
    assert len(re.findall(r"term\d+", text)) == 30
    assert narrowest_margin(sheet) >= UNPRINTABLE_MM


def test_whatever_is_too_wide_stays_inside_the_margins(tmp_path: Path) -> None:
    sheet = print_sheet(tmp_path, worksheet(TOO_WIDE), "--large")
    assert narrowest_margin(sheet) >= UNPRINTABLE_MM
    assert_clear_of_the_foot(sheet)
    assert "W" * 150 in "".join(page_texts(sheet)).replace(" ", "")
