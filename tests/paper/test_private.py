"""What must not reach a pupil says so on every page, and a slip holds only its pupil's answers."""

import re
from pathlib import Path

import pdfplumber
import pytest

from keys import SHEET_ID, by_sheet
from pdfs import (
    PAPER_MM,
    POINTS_PER_MM,
    UNPRINTABLE_MM,
    all_grids,
    coverage,
    directive,
    drawn_grids,
    narrowest_margin,
    oddrow,
    page_texts,
    photocopy,
    print_sheet,
    roster,
    worksheet,
    write_lesson,
)
from test_accessibility import failures
from test_class_sets import verdict
from test_marking import NAMES, PRODUCT, WORKED, products, read_sheets
from test_questions import print_with_key, question, solution, whole_text

MARK = "Teacher’s copy: contains answers"


def print_slips(site: Path, lesson: str, *flags: object) -> tuple[Path, Path]:
    slips = site / "slips.pdf"
    return print_sheet(site, lesson, "--slips", slips, *flags), slips


def assert_marked_on_every_page(pdf: Path) -> None:
    with pdfplumber.open(pdf) as document:
        assert len(document.pages) > 1
        for page in document.pages:
            (found,) = page.search(MARK)
            box = tuple(found[edge] / POINTS_PER_MM for edge in ("x0", "top", "x1", "bottom"))
            assert coverage(photocopy(pdf, page.page_number), box) > 0.5
    assert narrowest_margin(pdf) >= UNPRINTABLE_MM


def test_a_teachers_handout_is_marked_and_has_the_pupils_beside_it(tmp_path: Path) -> None:
    body = "Words.\n\n" * 80 + ":::{teacher}\nWhisper.\n:::\n"
    write_lesson(tmp_path, "---\nhandout: true\n---\n# Lesson\n\n" + body)
    oddrow("build", tmp_path)
    teachers = tmp_path / "teachers/lesson-handout-teacher.pdf"
    assert "Whisper." in whole_text(teachers)
    assert_marked_on_every_page(teachers)
    for folder in ("public", "teachers"):
        assert not re.search(
            "Whisper|Teacher", whole_text(tmp_path / folder / "lesson-handout.pdf")
        )
    assert failures([teachers]) == {}


def test_a_key_is_marked_whichever_way_up_its_pages_are(tmp_path: Path) -> None:
    drawn = directive("puzzle", kind="add-parity", data="13x2")
    lesson = worksheet(directive("puzzle", kind="find-flip", data="2x2", repeat=7) + drawn)
    _, key = print_with_key(tmp_path, lesson, "--copies", 12)
    with pdfplumber.open(key) as document:
        assert {page.width > page.height for page in document.pages} == {True, False}
    assert_marked_on_every_page(key)


@pytest.mark.parametrize("paper", PAPER_MM)
def test_a_slip_has_its_pupils_answers_and_no_notes(tmp_path: Path, paper: str) -> None:
    aside = "\n:::{teacher}\nWhisper {eval}`a`.\n:::\n"
    body = (
        question(PRODUCT + WORKED + aside, answer="a * b", marks=2)
        + question("Why?" + solution("By induction."))
        + directive("puzzle", kind="find-flip", data="3x4")
        + ":::{teacher}\nMurmur.\n:::\n\n:::{solution}\nEureka.\n:::\n"
    )
    class_list = roster(tmp_path, *NAMES[:12])
    sheets, slips = print_slips(tmp_path, worksheet(body), "--roster", class_list, "--paper", paper)
    printed, text = read_sheets(sheets), whole_text(slips)
    assert re.findall(SHEET_ID, text) == list(printed)
    for name, (sheet_id, (asked, (grid,))) in zip(NAMES, printed.items(), strict=False):
        assert f"{name} · Sheet {sheet_id} " in text
        own = by_sheet(text)[sheet_id]
        (a, b), (product,) = re.search(r"(\d+) times (\d+)", asked).groups(), products(asked)
        assert f"1 {product} [2 marks] So {a} by {b}. 2 By induction. 3 " in own.replace(",", "")
        assert re.findall(r"row \d, column \d", own) == [verdict(grid)]
    assert all_grids(slips) == all_grids(sheets)
    assert not re.search("Whisper|Murmur|Eureka|Teacher", text)

    # Each slip is whole, and ends in a dashed line that is wider than its words.
    with pdfplumber.open(slips) as document:
        assert len(document.pages) <= 3
        for page, grids in zip(document.pages, drawn_grids(slips), strict=True):
            cuts = [line for line in page.lines if line["width"] / POINTS_PER_MM > 190]
            assert all(line["dash"][0] for line in cuts)
            assert len(cuts) == len(grids) == len(page.search(SHEET_ID))
    assert narrowest_margin(slips) >= UNPRINTABLE_MM


def test_a_slip_taller_than_a_page_shares_no_page_and_loses_nothing(tmp_path: Path) -> None:
    steps = "".join(f"Step{step}.\n\n" for step in range(90))
    _, slips = print_slips(tmp_path, worksheet(question("Why?" + solution(steps))), "--copies", 2)
    assert all(len(re.findall(SHEET_ID, page)) == 1 for page in page_texts(slips))
    assert [re.findall(r"Step(\d+)\.", own) for own in by_sheet(whole_text(slips)).values()] == [
        [str(step) for step in range(90)]
    ] * 2
    assert failures([slips]) == {}


def test_every_pupil_has_a_slip_of_a_common_version(tmp_path: Path) -> None:
    lesson = worksheet(question(PRODUCT + WORKED, answer="a * b"))
    _, slips = print_slips(tmp_path, lesson, "--same", "--roster", roster(tmp_path, *NAMES))
    text = whole_text(slips)
    assert all(f"{name} · Sheet" in text for name in NAMES)
    assert text.count(" So ") == len(NAMES)


@pytest.mark.parametrize(("copies", "drawn"), [(4, 4 * 8), (12, 0)])
def test_a_class_gets_tall_slips_in_words(tmp_path: Path, copies: int, drawn: int) -> None:
    lesson = worksheet(directive("puzzle", kind="find-flip", repeat=8))
    sheets, slips = print_slips(tmp_path, lesson, "--copies", copies)
    assert len(all_grids(slips)) == drawn and len(page_texts(slips)) <= 4
    said = re.findall(r"row \d, column \d", whole_text(slips))
    assert said == [verdict(grid) for grid in all_grids(sheets)]


def test_a_note_inside_a_solution_stays_in_the_key(tmp_path: Path) -> None:
    nested = (
        ":::{solution}\nSix sevens.[^a]\n\n> :::{teacher}\n> Watch Sam.\n> :::\n\n"
        "[^a]: Or seven sixes.\n\n    :::{teacher}\n    Ask Sam.\n    :::\n:::\n"
    )
    lesson = worksheet(f":::{{question}}\n:answer: 42\nHow many?\n\n{nested}:::\n")
    _, slips = print_slips(tmp_path, lesson, "--key", tmp_path / "key.pdf")
    assert "Watch Sam." in whole_text(tmp_path / "key.pdf")
    oddrow("export", tmp_path / "content/lesson.md", "sheet", "--out", tmp_path / "bank.xml")
    for text in (whole_text(slips), (tmp_path / "bank.xml").read_text(encoding="utf-8")):
        assert "Six sevens." in text
        assert "Sam" not in text
