"""Barcodes that scan, and formulae set as mathematics."""

import subprocess
from itertools import combinations
from pathlib import Path

import pdfplumber
import pytest

from pdfs import (
    alternatives,
    directive,
    oddrow,
    photocopy,
    print_sheet,
    run,
    worksheet,
    write_lesson,
)

FORMULAE = {
    "fraction": r"\frac{1}{2}",
    "scripts": r"5^6_7",
    "sum": r"\sum_{1}^{9} 5",
    "binomial": r"\binom{8}{3}",
    "matrix": r"\begin{pmatrix} 1 & 2 \\ 3 & 4 \\ 5 & 6 \end{pmatrix}",
    "aligned": r"\begin{aligned} 1 + 2 + 3 &= 6 \\ 7 &< 8 + 9 \end{aligned}",
    "cases": r"\begin{cases} 1 & \text{if odd} \\ 2 + 3 & \text{when even} \end{cases}",
    "letters": r"\vec{v} \in \mathbb{F}, \mathbf{c}, \sqrt{x}, \operatorname{rank} M",
}
Glyphs = dict[str, dict]


@pytest.mark.parametrize(
    ("scheme", "digits", "scanned"),
    [
        ("ean13", "400638133393", "EAN-13:4006381333931"),
        ("ean8", "9638507", "EAN-8:96385074"),
        ("isbn13", "978030640615", "EAN-13:9780306406157"),
        ("upc", "03600029145", "UPC-A:036000291452"),
    ],
)
def test_a_printed_barcode_scans(tmp_path: Path, scheme: str, digits: str, scanned: str) -> None:
    pdf = print_sheet(tmp_path, worksheet(directive("check-digit", scheme=scheme, digits=digits)))
    picture = tmp_path / "page.png"
    photocopy(pdf, 1, pixels_per_mm=12).save(picture)
    command = ["zbarimg", "--quiet", "--nodbus", "-Supca.enable", str(picture)]
    assert subprocess.run(command, capture_output=True, text=True, check=False).stdout.split() == [
        scanned
    ]


@pytest.fixture(scope="module")
def maths(tmp_path_factory: pytest.TempPathFactory) -> Path:
    pages = directive("pagebreak").join(f"$${formula}$$\n\n" for formula in FORMULAE.values())
    return print_sheet(tmp_path_factory.mktemp("maths"), worksheet(pages))


def glyphs(pdf: Path, formula: str) -> Glyphs:
    """The first of each character that a formula draws."""
    with pdfplumber.open(pdf) as document:
        page = document.pages[list(FORMULAE).index(formula)]
        first = next(
            index for index, letter in enumerate(page.chars) if "Math" in letter["fontname"]
        )
        return {
            letter["text"]: letter
            for letter in reversed(page.chars[first:])
            if letter["tag"] != "Artifact"
        }


def middle(glyph: dict) -> float:
    return (glyph["x0"] + glyph["x1"]) / 2


def is_over(upper: dict, lower: dict) -> bool:
    return (
        abs(middle(upper) - middle(lower)) < 0.5 and upper["top"] + upper["size"] / 2 < lower["top"]
    )


def test_fractions_binomials_and_limits_are_stacked(maths: Path) -> None:
    fraction, binomial, total = (glyphs(maths, name) for name in ("fraction", "binomial", "sum"))
    assert is_over(fraction["1"], fraction["2"])
    assert is_over(binomial["8"], binomial["3"])
    assert binomial["("]["x0"] < binomial["8"]["x0"] < binomial[")"]["x0"]
    assert is_over(total["9"], total["1"])
    assert middle(total["∑"]) == pytest.approx(middle(total["1"]), abs=0.5)


def test_scripts_are_small_and_follow_their_base(maths: Path) -> None:
    base, above, below = (glyphs(maths, "scripts")[digit] for digit in "567")
    assert is_over(above, below)
    assert above["size"] < 0.8 * base["size"]
    assert above["x0"] >= base["x1"] - 0.1


def test_a_matrix_has_rows_columns_and_tall_brackets(maths: Path) -> None:
    matrix = glyphs(maths, "matrix")
    assert all(is_over(matrix[upper], matrix[lower]) for upper, lower in ("13", "35", "24", "46"))
    assert matrix["1"]["top"] == pytest.approx(matrix["2"]["top"])
    bracket = matrix["("]
    page = photocopy(maths, list(FORMULAE).index("matrix") + 1)
    scale = 5 * 25.4 / 72
    strip = [bracket["x0"], matrix["1"]["top"] - 10, bracket["x1"], matrix["5"]["bottom"] + 10]
    _, top, _, bottom = (
        page.crop([round(edge * scale) for edge in strip])
        .point(lambda grey: 255 * (grey < 128))
        .getbbox()
    )
    assert (bottom - top) / scale > matrix["5"]["top"] - matrix["1"]["top"]


def test_lines_meet_at_their_alignment_points(maths: Path) -> None:
    aligned, cases = glyphs(maths, "aligned"), glyphs(maths, "cases")
    assert is_over(aligned["="], aligned["<"])
    assert is_over(aligned["3"], aligned["7"])
    assert is_over(cases["1"], cases["2"])
    assert cases["i"]["x0"] == pytest.approx(cases["w"]["x0"], abs=0.1)


def test_letters_keep_their_styles(maths: Path) -> None:
    drawn = "".join(glyphs(maths, "letters"))
    assert set("𝑣\u20d7∈𝔽𝐜√𝑥rank𝑀") <= set(drawn)


def test_each_formula_has_a_text_alternative(maths: Path) -> None:
    assert alternatives(maths, "/Formula") == list(FORMULAE.values())


def test_a_displayed_formula_within_a_sentence_is_kept(tmp_path: Path) -> None:
    pdf = print_sheet(tmp_path, worksheet("Before $$1+2$$ between *and $$3+4$$ after*."))
    assert alternatives(pdf, "/Formula") == ["1+2", "3+4"]


def test_unknown_mathml_is_an_error_and_a_site_can_override_a_layout(tmp_path: Path) -> None:
    lesson = write_lesson(tmp_path, worksheet("Words."))
    oddrow("theme", "print/worksheet.typ", "--site", tmp_path)
    with (tmp_path / "templates/print/worksheet.typ").open("a", encoding="utf-8") as layout:
        layout.write(
            '#import "maths.typ": inline-maths\n'
            '#inline-maths((mathml: "<math><mglyph/></math>", alt: "x"))\n'
        )
    result = run("print", lesson, "sheet", "--out", tmp_path / "sheet.pdf")
    assert result.returncode == 1
    assert "cannot show the MathML element <mglyph>" in result.stderr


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


def test_a_wide_table_is_cut_before_its_type_is_too_small_to_read(tmp_path: Path) -> None:
    head = [f"Conductivity{letter}" for letter in "ABCDEFGHIJKL"]
    table = "\n".join("|".join(row) for row in [head, ["---"] * len(head), ["1"] * len(head)])
    with pdfplumber.open(print_sheet(tmp_path, worksheet(table))) as document:
        page = document.pages[0]
        assert all(page.search(heading) for heading in head)
        assert min(char["size"] for char in page.chars) >= 7


def test_a_charts_values_do_not_run_into_each_other(tmp_path: Path) -> None:
    columns = "x: n\ny: 70.125 if n > 0 else 1000.125"
    table = f"```{{table}} t\n:for: n in range(end=12)\n:hidden:\n{columns}\n```\n\n"
    chart = directive("chart", of="t", kind="line", values="true")
    with pdfplumber.open(print_sheet(tmp_path, worksheet(table + chart))) as document:
        digits = [char for char in document.pages[0].chars if char["text"].isdigit()]
    assert sum(char["text"] == "5" for char in digits) >= 12
    for one, other in combinations(digits, 2):
        is_beside = min(one["x1"], other["x1"]) - max(one["x0"], other["x0"]) < 0.5
        assert is_beside or abs(one["top"] - other["top"]) > 0.8 * one["size"]
