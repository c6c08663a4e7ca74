"""Includes, references and terms, as a sheet prints them."""

from pathlib import Path

from pdfs import directive, page_texts, print_sheet, run, worksheet
from test_accessibility import failures

GLOSSARY = "```{glossary}\nparity\n: Odd or *even*.\n\nbit\n: Never used.\n```\n\n"


def puzzle(name: str) -> str:
    return f"```{{puzzle}} {name}\n:kind: find-flip\n:data: 2x2\n```\n\n"


def test_a_sheet_has_what_it_includes_and_the_meaning_of_each_term_once(tmp_path: Path) -> None:
    (tmp_path / "includes").mkdir()
    (tmp_path / "includes/rule.md").write_text("Keep the {term}`parity`.")
    body = "```{include} rule.md\n```\n\nMore {term}`parities <parity>`."
    sheet = print_sheet(tmp_path, worksheet(body) + GLOSSARY)
    (text,) = page_texts(sheet)
    assert "Keep the parity. More parities." in text
    assert text.count("Odd or even.") == 1
    assert "Never used" not in text
    assert failures([sheet]) == {}


def test_a_figure_has_the_number_that_its_reference_says(tmp_path: Path) -> None:
    before = directive("grid", data="2x2", caption="Outside.")
    body = "Look at {ref}`g`.\n\n```{grid} g\n:data: 2x2\n:caption: Inside.\n```\n"
    (text,) = page_texts(print_sheet(tmp_path, before + worksheet(body)))
    assert "Look at Figure 2." in text
    assert "Figure 2. Inside." in text


def test_a_reference_follows_its_question_when_another_is_left_out(tmp_path: Path) -> None:
    lesson = worksheet(puzzle("first") + puzzle("second") + "Check {ref}`second` twice.")
    assert "Check Question 2 twice." in page_texts(print_sheet(tmp_path, lesson))[0]
    shorter = print_sheet(tmp_path, lesson, "--omit", "first")
    assert "Check Question 1 twice." in page_texts(shorter)[0]
    source = tmp_path / "content/lesson.md"
    refused = run("print", source, "sheet", "--out", shorter, "--omit", "second")
    assert refused.returncode == 1
    assert "lesson.md:" in refused.stderr


def test_a_reference_inside_a_question_follows_its_sheet(tmp_path: Path) -> None:
    first = "```{puzzle} first\n:kind: find-flip\n:level: core\n```\n\n"
    citing = "```{question}\n:answer: 1\nUse {ref}`second` again.\n```\n"
    lesson = worksheet(first + puzzle("second") + citing, ":levels: [core, stretch]")
    for flags, number in [([], 2), (["--level", "stretch"], 1), (["--omit", "first"], 1)]:
        sheet = print_sheet(tmp_path, lesson, *flags)
        assert f"Use Question {number} again." in page_texts(sheet)[0]
    source = tmp_path / "content/lesson.md"
    refused = run("print", source, "sheet", "--out", sheet, "--omit", "second")
    assert "refers to a question that is left out" in refused.stderr
