"""What an author wrote keeps its meaning on paper."""

from pathlib import Path

import pdfplumber
import pypdf
import pytest
from PIL import Image

from pdfs import directive, page_texts, print_sheet, worksheet
from test_accessibility import failures
from test_questions import question, solution


def left_to_right(pdf: Path) -> list[str]:
    """Each line's letters in the order of their places, with no spaces."""
    lines: dict[int, list[tuple[float, str]]] = {}
    with pdfplumber.open(pdf) as document:
        for letter in document.pages[0].chars:
            lines.setdefault(round(letter["matrix"][5]), []).append((letter["x0"], letter["text"]))
    return ["".join("".join(text for _, text in sorted(line)).split()) for line in lines.values()]


@pytest.mark.parametrize(
    ("typed", "points"),
    [
        ('<img src="dot.png" alt="A dot" width="120">', 90),
        ('Words <img src="dot.png" alt="A dot" style="height: 20px"> around.', 30),
        ("```{figure} dot.png\n:width: 50%\nA dot.\n```", (210 - 2 * 18) / 2 * 72 / 25.4),
        ("```{image} dot.png\n:alt: A dot\n:width: 2in\n```", 144),
    ],
)
def test_an_image_has_the_size_that_it_is_given(tmp_path: Path, typed: str, points: float) -> None:
    (tmp_path / "content").mkdir()
    Image.new("RGB", (400, 200)).save(tmp_path / "content/dot.png")
    with pdfplumber.open(print_sheet(tmp_path, worksheet(typed))) as document:
        (image,) = document.pages[0].images
    assert (image["width"], image["height"]) == pytest.approx((points, points / 2), abs=0.5)


def test_what_plays_in_the_page_leaves_its_address(tmp_path: Path) -> None:
    video = '<video><source src="https://example.org/v.mp4"></video>'
    frame = '<iframe src="//example.org/e"></iframe>'
    (text,) = page_texts(print_sheet(tmp_path, worksheet(f"{video}\n\n{frame}")))
    assert "Video: https://example.org/v.mp4" in text
    assert "example.org/e" in text


def test_a_note_is_printed_once_however_often_its_mark_is(tmp_path: Path) -> None:
    rows = "".join(f"| r{number} | {number} |\n" for number in range(40))
    table = f"| Row[^h] | [Count](https://example.org/c) |\n|---|---|\n{rows}"
    body = f"One[^a] and two[^a].\n\n{table}\n[^a]: Twice cited.\n\n[^h]: Head note."
    sheet = print_sheet(tmp_path, worksheet(body))
    text = " ".join(page_texts(sheet))
    assert [text.count(part) for part in ("Twice cited.", "Head note.", "example.org/c")] == [
        1,
        1,
        2,
    ]
    assert failures([sheet]) == {}


def test_each_slip_has_its_own_notes(tmp_path: Path) -> None:
    lesson = worksheet(question("Say one.\n\n" + solution("One.[^s]"), answer=1), ":copies: 2")
    print_sheet(tmp_path, lesson + "\n[^s]: As it says.\n", "--slips", tmp_path / "slips.pdf")
    (text,) = page_texts(tmp_path / "slips.pdf")
    assert text.split("Sheet")[1].count("As it says.") == 1


def test_code_and_numbers_run_left_to_right_in_hebrew(tmp_path: Path) -> None:
    digits = directive("check-digit", scheme="ean13", digits="400638133393")
    body = "שלום `f(x)+1;` עולם\n\nשלום {eval}`[1, 2, -3]` עולם\n\n" + digits
    lines = left_to_right(print_sheet(tmp_path, "---\nlanguage: he\n---\n" + worksheet(body)))
    for wanted in ("f(x)+1;", "[1,2,-3]", "Digit400638133393"):
        assert any(wanted in line for line in lines), lines


@pytest.mark.parametrize(("language", "tagged"), [("pt-BR", "pt-BR"), ("es-419", "es")])
def test_a_pdf_has_its_languages_region(tmp_path: Path, language: str, tagged: str) -> None:
    sheet = print_sheet(tmp_path, f"---\nlanguage: {language}\n---\n" + worksheet("Texto."))
    assert pypdf.PdfReader(sheet).root_object["/Lang"] == tagged
