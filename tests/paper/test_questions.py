"""Authors' own questions. The solvers here see only what is printed on a pupil's sheet."""

import re
from dataclasses import dataclass
from pathlib import Path

import pdfplumber
import pytest

from keys import DRAWINGS, FURTHER_ON, SHEET_ID, WORKING, MarkingTable, marking_table, section
from pdfs import (
    PAPER_MM,
    POINTS_PER_MM,
    UNPRINTABLE_MM,
    Grid,
    all_grids,
    alternatives,
    directive,
    drawn_grids,
    narrowest_margin,
    oddrow,
    page_texts,
    print_sheet,
    run,
    worksheet,
    write_lesson,
)
from test_accessibility import failures
from test_class_sets import verdict

CLASS_TEST = (Path(__file__).parent / "support/class-test.md").read_text(encoding="utf-8")
COPIES = 30
TOTALS = {"core": 13, "stretch": 18}
MARKS = r"\[(\d+) marks?\]"


@dataclass
class Sheet:
    text: str
    grids: list[Grid]
    chart: str


@dataclass
class ClassSet:
    level: str
    sheets_pdf: Path
    key_pdf: Path
    sheets: dict[str, Sheet]
    table: MarkingTable


def question(body: str, **options: object) -> str:
    lines = "".join(f":{option}: {value}\n" for option, value in options.items())
    return f"::::{{question}}\n{lines}\n{body}\n::::\n\n"


def solution(body: str) -> str:
    return f"\n\n:::{{solution}}\n{body}\n:::\n"


def print_with_key(site: Path, lesson: str, *flags: object) -> tuple[Path, Path]:
    key = site / "key.pdf"
    return print_sheet(site, lesson, "--key", key, *flags), key


def whole_text(pdf: Path) -> str:
    return " ".join(page_texts(pdf))


def read_sheets(pdf: Path) -> dict[str, Sheet]:
    charts = iter(words for words in alternatives(pdf) if "bar chart" in words)
    sheets: dict[str, Sheet] = {}
    for text, grids in zip(page_texts(pdf), drawn_grids(pdf), strict=True):
        (sheet_id,) = re.findall(SHEET_ID, text)
        if sheet_id not in sheets:
            sheets[sheet_id] = Sheet("", [], next(charts))
        sheets[sheet_id].text += re.sub(SHEET_ID, "", text) + " "
        sheets[sheet_id].grids += grids
    return sheets


@pytest.fixture(scope="module", params=TOTALS)
def class_set(request: pytest.FixtureRequest, tmp_path_factory: pytest.TempPathFactory) -> ClassSet:
    level = request.param
    sheets, key = print_with_key(tmp_path_factory.mktemp(level), CLASS_TEST, "--level", level)
    return ClassSet(level, sheets, key, read_sheets(sheets), marking_table(key))


def numbers(pattern: str, text: str) -> list[int]:
    return [int(found.replace(",", "")) for found in re.search(pattern, text).groups()]


def solve(sheet: Sheet, level: str) -> list[str]:
    """What the sheet's line of the marking table should say."""
    rows, columns = numbers(r"lays (\d+) rows of (\d+) cards", sheet.text)
    added = (rows + 1) * (columns + 1) - rows * columns

    (count,) = numbers(r"a row of (\d+) cards", sheet.text)
    choices = numbers(r"show\? A (\d+) B (\d+) C (\d+) D (\d+)", sheet.text)
    assert len(set(choices)) == 4
    letter = "ABCD"[choices.index(2**count)]

    answers = [str(added), f"{letter} ({2**count})", FURTHER_ON, FURTHER_ON]
    if level == "stretch":
        a, b, said = numbers(r"to test: (\d+) × (\d+) = ([\d,]+)", sheet.text)
        answers.append(f"Left remainder: {a * b % 9}; Right remainder: {said % 9}")
    answers.append(str(max(bars(sheet)) - min(bars(sheet))))
    if level == "stretch":
        answers.append(FURTHER_ON)
    return answers + [verdict(grid) for grid in sheet.grids[-2:]]


def bars(sheet: Sheet) -> list[int]:
    heights = [int(bar) for bar in re.findall(r": (\d+)", sheet.chart)]
    assert len(heights) == 4
    return heights


def test_the_table_agrees_with_the_printed_questions(class_set: ClassSet) -> None:
    assert len(class_set.sheets) == COPIES
    assert [(line.cells["Sheet"], line.answers) for line in class_set.table.lines] == [
        (sheet_id, solve(sheet, class_set.level)) for sheet_id, sheet in class_set.sheets.items()
    ]
    assert class_set.table.lines[-1].page <= 2


def test_the_key_fills_in_each_sheets_table_and_works_its_sums(class_set: ClassSet) -> None:
    filled, worked = (section(class_set.key_pdf, title) for title in (DRAWINGS, WORKING))
    for sheet_id, sheet in class_set.sheets.items():
        sides = numbers(r"Side (\d+) (\d+) (\d+) (\d+) Extra cards \[", sheet.text)
        extras = [(side + 1) ** 2 - side**2 for side in sides]
        table = "Side {} {} {} {} Extra cards {} {} {} {}".format(*sides, *extras)
        assert table in filled[sheet_id]
        rows, columns = numbers(r"lays (\d+) rows of (\d+) cards", sheet.text)
        assert f"{rows} + {columns} + 1 = {rows + columns + 1}." in worked[sheet_id]
        assert f"{max(bars(sheet))} − {min(bars(sheet))} =" in worked[sheet_id]
        assert "Extra cards" not in worked[sheet_id]


def test_the_key_draws_the_pattern_that_the_empty_cards_are_for(class_set: ClassSet) -> None:
    drawn = all_grids(class_set.key_pdf)
    for sheet, answer in zip(class_set.sheets.values(), drawn, strict=True):
        pattern, empty, *_ = sheet.grids
        assert empty == [[0] * 4] * 3
        assert answer == [row[::-1] for row in pattern] != pattern


def test_the_total_is_the_sum_of_the_printed_marks(class_set: ClassSet) -> None:
    for sheet in class_set.sheets.values():
        (total,) = numbers(r"Total: (\d+) marks Answer every question", sheet.text)
        (each,) = numbers(r"\[(\d+) marks each\]", sheet.text)
        puzzles = sheet.text.count("Row Column")
        on_sheet = [*map(int, re.findall(MARKS, sheet.text)), *[each] * puzzles]
        assert list(map(int, class_set.table.marks)) == [*on_sheet, total]
        assert total == sum(on_sheet) == TOTALS[class_set.level]


def test_a_level_has_only_its_own_questions(class_set: ClassSet) -> None:
    for sheet in class_set.sheets.values():
        for words in ("Cast out nines", "Shade four cards"):
            assert (words in sheet.text) == (class_set.level == "stretch")


def test_every_sheet_is_different(class_set: ClassSet) -> None:
    sheets = class_set.sheets.values()
    assert len({re.search(r"lays .*? cards", sheet.text).group() for sheet in sheets}) == COPIES
    assert len({str(sheet.grids[0]) for sheet in sheets}) == COPIES
    assert len({sheet.chart for sheet in sheets}) == COPIES
    letters = {line.cells["2"][0] for line in class_set.table.lines}
    assert letters == set("ABCD")


def test_a_pupils_sheet_holds_no_answer_or_solution(class_set: ClassSet) -> None:
    secrets = ["for the corner", "doubles", "shortest bar"]
    if class_set.level == "stretch":
        secrets += ["four corners", "which leaves", "→"]
    key, sheets = (
        " ".join(page_texts(pdf) + alternatives(pdf) + alternatives(pdf, "/Formula"))
        for pdf in (class_set.key_pdf, class_set.sheets_pdf)
    )
    assert [secret for secret in secrets if secret not in key] == []
    assert [secret for secret in [*secrets, "breaks the rule"] if secret in sheets] == []
    for sheet in class_set.sheets.values():
        assert len(re.findall(r"\bAnswer \[", sheet.text)) == 2
        assert "Extra cards [" in sheet.text
        if class_set.level == "stretch":
            assert re.search(r"nines \d+ \d+ [\d,]+ Left remainder Right remainder \[", sheet.text)


def test_the_key_is_compact_and_keeps_a_sheets_working_on_one_page(class_set: ClassSet) -> None:
    pages = page_texts(class_set.key_pdf)
    # The table and the drawings that marking needs, and then two sheets' working on a page.
    assert len(pages) <= 5 + COPIES / 2
    assert len(re.findall(SHEET_ID, " ".join(pages).partition(WORKING)[2])) == COPIES


@pytest.mark.parametrize("paper", PAPER_MM)
def test_a_question_keeps_its_figure_and_its_places(tmp_path: Path, paper: str) -> None:
    figure = directive("grid", data="3x3")
    kinds = [
        question(f"Begin.\n\n{figure}Finish.", answer='{"Last": 1}', marks=1),
        question(f"{figure}Begin. Finish.", answer='"Last"', wrong=["Other", "Another"], marks=1),
        question(f"Begin.\n\n{figure}Finish.\n\n{directive('space', lines=9)}Last", marks=1),
    ]
    # The filler grows, so that the foot of a page falls at many places within each kind.
    body = "".join(
        "Filler.\n\n" * lines + kind + directive("pagebreak")
        for kind in kinds
        for lines in range(8, 36, 2)
    )
    pdf = print_sheet(tmp_path, worksheet(body), "--paper", paper)
    pages = page_texts(pdf)
    assert len(all_grids(pdf)) == 42
    # Some fit and some move on, taking the paragraph before them along.
    assert {text.count("Filler.") > 1 for text in pages if "Begin." in text} == {True, False}
    for text, grids in zip(pages, drawn_grids(pdf), strict=True):
        counts = {text.count(words) for words in ("Begin.", "Finish.", "Last", "[1 mark]")}
        assert counts == {len(grids)}


@pytest.mark.parametrize("paper", PAPER_MM)
def test_a_question_taller_than_a_page_loses_nothing(tmp_path: Path, paper: str) -> None:
    # From just under a page to just over, and then over two.
    lengths = [*range(29, 37), 75]
    body = "".join(
        "## Part\n\nRead on.\n\n"
        + question("".join(f"Line{line}.\n\n" for line in range(length)), answer=1, marks=1)
        for length in lengths
    )
    pdf = print_sheet(tmp_path, worksheet(body), "--paper", paper)
    pages = page_texts(pdf)
    expected = [
        part
        for length in lengths
        for part in (*(f"Line{line}." for line in range(length)), "Answer")
    ]
    assert re.findall(r"Line\d+\.|Answer", " ".join(pages)) == expected
    for text in pages:
        assert len(re.findall(r"\b\d Line0\.", text)) == text.count("Line0.")
        assert len(re.findall(r"Line\d+\. Answer", text)) == text.count("Answer")
    with pdfplumber.open(pdf) as document:
        for page in document.pages:
            (foot,) = page.search("Page ")
            assert all(line["bottom"] < foot["top"] for line in page.search(r"Line\d|Answer"))


def test_working_taller_than_a_page_loses_nothing_and_says_whose_it_is(tmp_path: Path) -> None:
    steps = "".join(f"Step{step}.\n\n" for step in range(90))
    drawn = "```{let}\nn = randint(1, 999)\n```\n\nWhy {eval}`n`?"
    body = question(drawn + solution(steps + "So {eval}`n`."), answer="n")
    body += question("How?", answer='"Thus"') * 3
    _, key = print_with_key(tmp_path, worksheet(body), "--copies", 2)
    worked = section(key, WORKING)
    assert [re.findall(r"Step(\d+)\.", words) for words in worked.values()] == [
        [str(step) for step in range(90)]
    ] * 2
    assert whole_text(key).count("Thus") == 6
    assert all(re.search(SHEET_ID, page) for page in page_texts(key) if "Step" in page)


def test_what_every_copy_shares_is_in_the_key_once(tmp_path: Path) -> None:
    drawn = "```{let}\nn = randint(1, 999)\n```\n\nWhy {eval}`n`?\n\n:::{teacher}\nBe kind.\n:::"
    body = question("Prove it." + solution("By induction."))
    body += question(drawn + solution("Since {eval}`n`."), answer="n")
    _, key = print_with_key(tmp_path, worksheet(body), "--copies", 3)
    text = whole_text(key)
    counts = [text.count(words) for words in ("By induction", "Be kind", "Since")]
    assert counts == [1, 1, 3]
    assert [line.cells["1"] for line in marking_table(key).lines] == [FURTHER_ON] * 3


def test_long_labels_and_choices_stay_on_the_page_with_room_to_write(tmp_path: Path) -> None:
    long = "a very long label " * 9
    body = question("Say.", answer=f'{{"{long}": 1, "{"W" * 80}": 2}}', marks=100) + question(
        "Pick." + solution("W" * 80), answer=f'"{long}"', wrong=["W" * 80, "No"]
    )
    sheet, key = print_with_key(tmp_path, worksheet(body))
    assert whole_text(sheet).count(long.strip()) == 2
    assert min(narrowest_margin(sheet), narrowest_margin(key)) >= UNPRINTABLE_MM
    with pdfplumber.open(sheet) as document:
        page = document.pages[0]
        (asked,) = page.search("Say")
        ruled = [
            line["width"]
            for line in page.lines + page.rects
            if line["top"] > asked["top"] and line["height"] < 1
        ]
    assert len(ruled) == 2
    assert min(ruled) / POINTS_PER_MM >= 45


@pytest.mark.parametrize("across", ["", ":across:\n"])
def test_a_table_to_fill_in_has_cells_that_suit_a_child(tmp_path: Path, across: str) -> None:
    table = (
        f"```{{table}}\n:for: n in range(end=14)\n:blank: Twice\n{across}N: n\nTwice: 2 * n\n```"
    )
    sheet = print_sheet(tmp_path, worksheet(question(table, marks=1)))
    with pdfplumber.open(sheet) as document:
        page = document.pages[0]
        cells = [cell for found in page.find_tables() for cell in found.cells]
        (start,) = page.search(r"\[1 mark\]")
        empty = [
            (right - left, bottom - top)
            for left, top, right, bottom in cells
            if bottom > start["top"] and not page.within_bbox((left, top, right, bottom)).chars
        ]
    assert len(empty) == 14
    assert min(width for width, _ in empty) / POINTS_PER_MM >= 13
    assert min(height for _, height in empty) / POINTS_PER_MM >= 9


def test_the_steps_of_a_solution_keep_their_numbers(tmp_path: Path) -> None:
    steps = solution("1. Halve it.\n2. Add one.")
    _, key = print_with_key(tmp_path, worksheet(question("How?" + steps, answer=7) * 3))
    assert whole_text(key).count("1. Halve it. 2. Add one.") == 3


def test_a_key_with_no_working_still_gives_the_marks(tmp_path: Path) -> None:
    body = question("Six sevens?", answer="6 * 7", marks=2) + question("Two twos?", answer=4)
    _, key = print_with_key(tmp_path, worksheet(body))
    table = marking_table(key)
    assert table.marks == ["2", "–", "2"]
    assert [(line.answers, line.cells["Score"]) for line in table.lines] == [(["42", "4"], "/ 2")]
    assert not re.search(f"{DRAWINGS}|{WORKING}", whole_text(key))


def test_a_sheet_with_no_marks_has_no_total(tmp_path: Path) -> None:
    text = whole_text(print_sheet(tmp_path, worksheet(question("Two twos?", answer=4))))
    assert "Two twos?" in text
    assert not re.search("Total|mark", text)


def test_questions_follow_the_lessons_language_and_pass_pdf_ua(tmp_path: Path) -> None:
    lesson = CLASS_TEST.replace("handout: true", "handout: true\nlanguage: es")
    lesson = lesson.replace(":copies: 30", ":copies: 2").replace("core, stretch", "stretch, core")
    write_lesson(tmp_path / "test", lesson)
    oddrow("build", tmp_path / "test")
    public = tmp_path / "test/public"
    sheets = whole_text(public / "lesson-sheet.pdf")
    for words in ("Total: 18 puntos", "[1 punto]", "[2 puntos cada uno]", "Respuesta"):
        assert words in sheets
    pupils, teachers = (
        whole_text(public.parent / name)
        for name in ("public/lesson-handout.pdf", "teachers/lesson-handout-teacher.pdf")
    )
    assert "How many cards make a square" in pupils
    assert [bool(re.search(r"rows of \d make", text)) for text in (pupils, teachers)] == [
        False,
        True,
    ]

    tall = "Line.\n\n" * 90
    body = question(tall + solution(tall), answer=1, marks=1) + question("Why?", answer=2)
    overflowing = print_with_key(tmp_path, worksheet(body))
    assert failures([*public.parent.rglob("*.pdf"), *overflowing]) == {}


@pytest.mark.parametrize(("copies", "times"), [(3, 3), (12, 1)])
def test_a_class_key_has_a_parts_note_once(tmp_path: Path, copies: int, times: int) -> None:
    part = ":::{part}\n:answer: 2 * n\nDouble it.\n\n:::{teacher}\nMurmur.\n:::\n:::"
    body = "```{let}\nn = randint(100, 499)\n```\n\nTake {eval}`n`.\n\n" + part
    sheets, key = print_with_key(tmp_path, worksheet(question(body)), "--copies", copies)
    assert whole_text(key).count("Murmur") == times
    doubles = [str(2 * int(n)) for n in re.findall(r"Take (\d+)", whole_text(sheets))]
    assert re.findall(r"1a (\d{3})", whole_text(key).split("Mark scheme")[1]) == doubles


def test_an_answer_on_a_figure_has_no_line_and_working_can_be_left_out(tmp_path: Path) -> None:
    def printed(line: bool, working: bool) -> list[str]:
        figure = directive("nines", sum="12 * 12 = 144", working=working)
        lesson = worksheet(question(figure + "Ring the product.", answer=144, line=line))
        return [whole_text(pdf) for pdf in print_with_key(tmp_path, lesson)]

    (lined, worked), (bare, brief) = printed(True, True), printed(False, False)
    assert "Answer" in lined and "Answer" not in bare
    assert "Worked solutions" in worked and "Worked solutions" not in brief and "144" in brief


def test_a_key_for_two_levels_has_the_notes_of_each(tmp_path: Path) -> None:
    body = (
        ":::{question}\n:marks: 2\nWhy?\n:::\n\n"
        ":::{question}\n:marks: 5\n:level: high\nHow?\n:::\n\n"
        ":::{teacher}\nBe kind.\n:::\n\n:::{teacher}\nOut of {eval}`sheet.marks`.\n:::\n"
    )
    names = tmp_path / "class.csv"
    names.write_text("Name,Level\nAda Lovelace,high\nOmar Haddad,low\n", encoding="utf-8")
    _, key = print_with_key(tmp_path, worksheet(body, ":levels: [low, high]"), "--roster", names)
    said = re.findall(r"Be kind|Level: \w+|Out of \d", whole_text(key).split("Notes")[1])
    assert said == ["Be kind", "Level: high", "Out of 7", "Level: low", "Out of 2"]


def test_a_picked_question_keeps_its_follow_through(tmp_path: Path) -> None:
    parts = (
        ":::{part} first\n:answer: 4\nDouble 2.\n:::\n\n"
        ":::{part}\n:answer: 5\n:follow: first\nAdd 1.\n:::\n"
    )
    lesson = worksheet(f":::{{pick}}\n:::{{question}}\n{parts}:::\n:::\n")
    assert "follow-through" in whole_text(print_with_key(tmp_path, lesson)[1]).lower()


def test_an_empty_heading_is_left_out_and_an_invisible_character_is_found(tmp_path: Path) -> None:
    assert "Next" in whole_text(print_sheet(tmp_path, worksheet("## \n\n### Next\n\nWords.\n")))
    for character in "\x02\ufeff":
        lesson = write_lesson(tmp_path, worksheet(f"Pasted{character}words.\n"))
        said = run("print", lesson, "sheet", "--out", tmp_path / "a.pdf").stderr
        assert f"invisible character U+{ord(character):04X}" in said
        assert "lesson.md:5:7" in said


def test_a_long_list_in_a_formula_wraps(tmp_path: Path) -> None:
    numbers = list(range(1101, 1131))
    body = f"Take $\\eval{{{numbers}}}$ and $\\eval{{{numbers} | join(sep=', ')}}$.\n"
    pdf = print_sheet(tmp_path, worksheet(body), "--large")
    assert [int(own) for own in re.findall(r"1,(1\d\d)", whole_text(pdf))] == [
        own - 1000 for own in numbers
    ] * 2
    assert narrowest_margin(pdf) >= UNPRINTABLE_MM
    assert failures([pdf]) == {}


def test_right_to_left_words_do_not_turn_a_choice_or_an_answer_round(tmp_path: Path) -> None:
    body = ':::{question}\n:answer: "71 - 32"\n:wrong: ["-58"]\n:constant:\nאיזה?\n:::\n'
    sheet, key = print_with_key(tmp_path, "---\nlanguage: he\n---\n" + worksheet(body))
    for pdf in (sheet, key):
        with pdfplumber.open(pdf) as document:
            words = document.pages[0].extract_words()
        left = {word["text"].strip("()"): word["x0"] for word in words}
        assert left["71"] < left["32"]


def test_a_currency_sign_stays_on_its_line_beside_a_long_label(tmp_path: Path) -> None:
    label = "Total cost of all the tickets before the group discount"
    body = question("Pay.", answer=f'{{"{label}": 12, "Change": 8}}', unit="£")
    with pdfplumber.open(print_sheet(tmp_path, worksheet(body))) as document:
        page = document.pages[0]
        assert page.search("£")[1]["top"] == pytest.approx(page.search("Change")[0]["top"], abs=3)


def test_a_solution_in_aligned_lines_is_large_enough_to_read(tmp_path: Path) -> None:
    lines = r"y &= (x+1)(x+2)(x+3) + (x+4)(x+5)(x+6) + (x+7)(x+8) \\ &= z"
    worked = question("Expand." + solution(rf"$$\begin{{aligned}}{lines}\end{{aligned}}$$"))
    _, key = print_with_key(tmp_path, worksheet(worked + 3 * question("Add." + solution("So."))))
    with pdfplumber.open(key) as document:
        assert min(char["size"] for char in document.pages[0].chars if char["text"] == "+") >= 7
