"""Class sets and long keys are set in parts, unless a site has a layout of its own.

Each is compared here with the same document from one run of Typst.
"""

import json
import random
import re
import subprocess
from pathlib import Path

import pdfplumber
import pypdf
import pytest

from lessons import PICTURE, Writer
from pdfs import directive, oddrow, print_sheet, roster, run, worksheet, write_lesson

PUZZLES = directive("puzzle", kind="add-parity", data="4x4", repeat=2)
# Its copies run to different numbers of pages.
UNEVEN = """
::::{question}
:answer: n

```{let}
n = randint(1, 70)
```

Count these: {eval}`range(end=n * 12) | join(sep=", and then ")`
::::
"""


@pytest.fixture
def sites(tmp_path: Path) -> list[Path]:
    """One with the built-in layouts, and one with a file of its own that no layout reads."""
    both = [tmp_path / "parts", tmp_path / "whole"]
    for site in both:
        (site / "content").mkdir(parents=True)
        (site / "content" / "dot.svg").write_text(PICTURE)
    (both[1] / "templates" / "print").mkdir(parents=True)
    (both[1] / "templates" / "print" / "unused.typ").write_text("")
    return both


def all_that_shows(pdf: Path) -> dict:
    reader = pypdf.PdfReader(pdf)
    page_of = {page.indirect_reference.idnum: number for number, page in enumerate(reader.pages)}
    links = [
        (number, link["/Rect"], page_of[link["/Dest"][0].idnum] if "/Dest" in link else link["/A"])
        for number, page in enumerate(reader.pages)
        for link in (annotation.get_object() for annotation in page.get("/Annots", []))
    ]
    tags = subprocess.check_output(["pdfinfo", "-struct", pdf])
    return {
        "title": reader.metadata.title,
        "pages": subprocess.check_output(["pdftoppm", "-gray", "-r", "50", pdf]),
        "links": links,
        "bookmarks": [
            (mark.title, reader.get_destination_page_number(mark))
            for mark in reader.outline
            if not isinstance(mark, list)
        ],
        "tags": re.sub(rb"Object \d+ 0", b"", tags).splitlines(),
    }


def assert_alike(ours: Path, theirs: Path) -> None:
    expected = all_that_shows(theirs)
    for name, found in all_that_shows(ours).items():
        is_alike = found == expected[name]
        assert is_alike, f"the {name} differ"


@pytest.mark.parametrize(
    ("seed", "options", "flags"),
    [(1, [], []), (2, [":duplex:"], []), (3, [], ["--large"]), (4, [":duplex:"], ["--large"])],
)
def test_a_class_set_is_the_same_in_parts(
    sites: list[Path], seed: int, options: list[str], flags: list[str]
) -> None:
    writer = Writer(random.Random(seed))
    body = f"A note{writer.mark()}\n\n{writer.blocks(4, 1)}\n\n{PUZZLES}{UNEVEN}"
    notes = "".join(f"\n[^n{number}]: {note}\n" for number, note in enumerate(writer.notes))
    names = roster(sites[0], "Name", "Ada", "Ben", "Chidi")
    lesson = worksheet(body, *options) + notes
    assert_alike(*(print_sheet(site, lesson, "--roster", names, *flags) for site in sites))


def test_a_long_key_is_the_same_in_parts(sites: list[Path]) -> None:
    flips = directive("puzzle", kind="find-flip", data="4x4", repeat=12)
    lesson = worksheet(flips + directive("puzzle", kind="add-parity", data="4x4", repeat=12))
    for site in sites:
        print_sheet(site, lesson, "--copies", 40, "--key", site / "key.pdf")
    assert_alike(*(site / "key.pdf" for site in sites))


def test_check_counts_the_sheets_of_copies_that_it_does_not_set(sites: list[Path]) -> None:
    def sheets(*command: object) -> int:
        return json.loads(run(*command, "--format", "json").stdout)["sheets"]

    alike = worksheet(PUZZLES * 5, ":copies: 12").replace("} sheet", "} alike")
    for site in sites:
        write_lesson(site, worksheet(UNEVEN, ":copies: 12") + alike)
        oddrow("check", site, "--update")
    assert sheets("check", sites[0]) == sheets("check", sites[1]) > 4 * 12


def test_digits_stand_in_the_middle_of_their_cards(tmp_path: Path) -> None:
    """Each is placed by a step from the last, so a wrong width for a digit would add up."""
    pdf = print_sheet(tmp_path, worksheet(directive("grid", data="9x9", colours=6, seed=1)))
    with pdfplumber.open(pdf) as document:
        page = document.pages[0]
        cards = [shape for shape in page.curves if abs(shape["width"] - shape["height"]) < 0.01]
        assert len(cards) == 100
        for card in cards:
            (digit,) = page.within_bbox((card["x0"], card["top"], card["x1"], card["bottom"])).chars
            assert digit["x0"] + digit["x1"] == pytest.approx(card["x0"] + card["x1"], abs=0.05)
