"""Moodle marks an answer right only if it follows from the question's own words."""

import base64
import math
import os
import re
from fractions import Fraction
from pathlib import Path
from xml.etree import ElementTree

import pytest

from moodle import plain, read_bank
from pdfs import run, worksheet, write_lesson

AWKWARD = "=a}b#c & <d> {1:SA:e} *"
DRAW = "```{let}\na = randint(11, 99)\nb = randint(101, 199)\n```\n"


def question(name, body, *options):
    return "\n".join([f"::::{{question}} {name}", *options, "", body, "::::\n"])


def part(name, body, *options):
    return "\n".join([f":::{{part}} {name}", *options, body, ":::\n"])


NUMBERS = DRAW + "Take {eval}`a` and {eval}`b`.\n"
QUESTIONS = [
    question(
        "plus",
        NUMBERS + "\n:::{solution}\nAdd $x^{2}$.\n:::\n:::{teacher}\nNoteword\n:::",
        ":answer: a - b",
        ":marks: 3",
    ),
    question("near", NUMBERS, ":answer: a / b", ":tolerance: 0.01", ":unit: cm"),
    question("lowest", NUMBERS, ":answer: a / b", ":form: lowest-terms"),
    question("endless", NUMBERS, ":answer: (3 * a + 1) / 3"),
    question("huge", NUMBERS, ":answer: a * 10 ** 20 + b"),
    question("word", "Type it.", f':answer: "{AWKWARD}"', ":form: exact-case"),
    question("one", NUMBERS, ":answer: a + b", ":wrong: [a + b + 1, a + b - 1, a * b]"),
    question(
        "three", NUMBERS, ":answer: [a, b, a + b]", ":wrong: [a * b, 0]", ":multiple:", ":marks: 3"
    ),
    question("pairs", "Match.", ':match: [["nibble", 4], ["byte", 8], ["a<b", 1000]]'),
    question(
        "gaps",
        'A {gap}`"%5%~}"` and a {gap}`"=#&"`.',
        ':bank: ["%5%~}", "=#&", "<i>"]',
        ":marks: 2",
    ),
    question("typed", f'Literally {{1:SA:=x}} and {{gap}}`"{AWKWARD}"`, then {{gap}}`7`.'),
    question(
        "both",
        NUMBERS
        + part("x", "Both?", ":answer: [a, b]", ":marks: 1")
        + part("y", "Sum?", ":answer: a + b", ":marks: 2"),
    ),
    question("drawn", "```{grid} g\n:data: 2x2\n```\n\nHow many?", ":answer: g.cards"),
    question("why", "Explain.\n\n:::{teacher}\nMarkscheme\n:::"),
    question("unordered", NUMBERS, ":answer: [a, b]", ":form: any-order"),
    question(
        "following",
        NUMBERS
        + part("x", "Sum?", ":answer: a + b")
        + part("y", "Twice?", ":answer: 2 * x.answer", ":follow: x"),
    ),
    "```{puzzle} shade\n:kind: add-parity\n:data: 3x3\n```\n",
]


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    site = tmp_path_factory.mktemp("moodle")
    lesson = write_lesson(
        site, worksheet("Answer all.\n\n" + "\n".join(QUESTIONS), ":title: In/out")
    )
    result = run("export", lesson, "sheet", "--out", site / "bank.xml", "--variants", 12)
    assert result.returncode == 0, result.stderr
    return site / "bank.xml", result.stderr


@pytest.fixture(scope="module")
def bank(exported):
    return {
        path.split(" · ")[1]: own for path, own in read_bank(exported[0]).items() if " · " in path
    }


def drawn(variants):
    assert len({own.text for own in variants}) > 1
    return [
        (own, *map(int, re.search(r"Take (\d+) and (\d+)", own.text).groups())) for own in variants
    ]


def test_each_question_has_a_category_of_its_variants(exported, bank):
    paths = list(read_bank(exported[0]))
    assert paths[:2] == [
        "$course$/top/Lesson/In//out",
        "$course$/top/Lesson/In//out/Question 01 · plus · 3 marks",
    ]
    assert len(paths) == len(QUESTIONS) + 1
    assert [len(bank[name]) for name in ("plus", "word")] == [12, 1]


def test_numbers(bank):
    for own, a, b in drawn(bank["plus"]):
        assert (own.kind, own.mark(a - b), own.mark(b - a)) == ("numerical", 3, 0)
        assert r"Add \(x^{2}\)." in own.feedback
        assert "Noteword" not in own.feedback
    for own, a, b in drawn(bank["near"]):
        assert [own.mark(a / b + error) for error in (-0.011, -0.009, 0.009, 0.011)] == [0, 1, 1, 0]
        assert own.node.findtext("units/unit/unit_name") == "cm"
    for own, a, b in drawn(bank["lowest"]):
        assert (own.mark(str(Fraction(a, b))), own.mark(f"{2 * a}/{2 * b}")) == (1, 0)
    for own, a, _ in drawn(bank["endless"]):
        assert own.mark(f"{3 * a + 1}/3") == 1
    for own, a, b in drawn(bank["huge"]):
        assert own.mark(f"{a * 10**20 + b:,}") == 1
        assert [own.mark(str(a * 10**20 + b + error)) for error in (0, 1)] == [1, 0]


def test_text_is_taken_literally(bank):
    (word,), (gaps,), (typed,) = bank["word"], bank["gaps"], bank["typed"]
    assert [word.mark(own) for own in (AWKWARD, AWKWARD.upper(), AWKWARD + "more")] == [1, 0, 0]
    assert [gaps.mark("%5%~}", "=#&"), gaps.mark("=#&", "=#&"), gaps.mark("<i>", "%5%~}")] == [
        2,
        1,
        0,
    ]
    assert typed.text == "Literally {1:SA:=x} and [], then []."
    assert [typed.mark(AWKWARD, 7), typed.mark(AWKWARD + "more", 8)] == [2, 0]


def test_choices(bank):
    for own, a, b in drawn(bank["one"]):
        assert (own.mark(str(a + b)), own.mark(str(a + b + 1))) == (1, 0)
    for own, a, b in drawn(bank["three"]):
        right = [str(a), str(b), str(a + b)]
        assert [own.mark(right), own.mark(right[:1]), own.mark([*right, "0"])] == [3, 1, 0]
        assert own.node.findtext("single") == "false"
    for own in bank["pairs"]:
        pairs = {
            plain(pair.findtext("text")): pair.findtext("answer/text")
            for pair in own.node.iter("subquestion")
        }
        assert pairs == {"nibble": "4", "byte": "8", "a<b": "1,000"}


def test_parts_keep_their_shares_of_the_marks(bank):
    for own, a, b in drawn(bank["both"]):
        whole = own.mark(a, b, a + b)
        assert [own.mark(a, b, 0) / whole, own.mark(0, 0, a + b) / whole] == pytest.approx(
            [1 / 3, 2 / 3]
        )


def test_what_moodle_cannot_mark_is_named(exported, bank):
    essays = [
        name for name, variants in bank.items() if {own.kind for own in variants} == {"essay"}
    ]
    assert essays == ["why", "unordered", "following", "shade"]
    assert all("mark by hand" in own.name for name in essays for own in bank[name])
    assert exported[1].count("Moodle cannot mark this") == len(essays)
    assert "Markscheme" in bank["why"][0].node.findtext("graderinfo/text")
    assert "Markscheme" not in bank["why"][0].feedback


def test_the_curriculums_questions_can_be_answered_and_have_their_pictures():
    files = list(Path(os.environ["ODDROW_SITE"]).rglob("*-moodle.xml"))
    questions = [own for file in files for variants in read_bank(file).values() for own in variants]
    assert len(questions) > 1000
    for own in questions:
        for box in (
            own.boxes if own.kind in ("cloze", "numerical", "shortanswer", "multichoice") else []
        ):
            best = sum(share for *_, share in box.answers if share > 0)
            assert best > 1 or math.isclose(best, 1, abs_tol=1e-4), own.name
        for holder in own.node.iter():
            named = set(re.findall(r'@@PLUGINFILE@@/([^"]+)', holder.findtext("text", "")))
            assert named == {file.get("name") for file in holder.findall("file")}
        for file in own.node.iter("file"):
            assert ElementTree.fromstring(base64.b64decode(file.text)).tag.endswith("}svg")


def test_an_essay_has_its_unit_a_root_is_a_number_and_a_long_pick_is_named(tmp_path):
    following = part("first", "Halve 8.", ":answer: 4", ":unit: bytes") + part(
        "second", "Add 1.", ":answer: 5", ":follow: first"
    )
    picked = "".join(question(f"q{number}", f"Why {number}?") for number in range(3))
    body = question("essay", following) + question("root", "Root 2?", ":answer: sqrt(2)")
    lesson = write_lesson(tmp_path, worksheet(body + f":::::{{pick}}\n{picked}:::::\n"))
    said = run("export", lesson, "sheet", "--out", tmp_path / "a.xml", "--variants", 2).stderr
    assert "only 2 of them are exported" in said
    essay, root, _ = (own[0] for own in read_bank(tmp_path / "a.xml").values() if own)
    assert "in bytes" in essay.node.findtext("questiontext/text")
    assert root.kind == "numerical"
    assert float(root.boxes[0].answers[0][0]) == pytest.approx(math.sqrt(2))


def test_moodle_takes_an_answer_as_a_pupil_would_type_it(tmp_path):
    body = [
        question("sum", "Expand.", ':answer: "2x+3"', ":repeat: 2"),
        question("mixed", "Write 7/2 as a mixed number.", ':answer: "3 1/2"'),
        question("debt", "Take 11 from 5.", ":answer: -6", ":unit: £"),
        question("far", "How far?", ":answer: 12000"),
        question("thirds", "Share 11 as in {ref}`mixed`.", ":answer: 11 / 3"),
    ]
    lesson = write_lesson(tmp_path, worksheet("\n".join(body)))
    assert run("export", lesson, "sheet", "--out", tmp_path / "a.xml").returncode == 0
    bank = {path: own[0] for path, own in read_bank(tmp_path / "a.xml").items() if own}
    expanded, mixed, debt, far, thirds = bank.values()
    assert [expanded.mark(typed) for typed in ("2x+3", "2x + 3", "2x - 3")] == [1, 1, 0]
    assert [mixed.mark(typed) for typed in ("3 1/2", "31/2")] == [1, 0]
    assert "£[]" in debt.text
    assert "between the thousands" in far.text
    assert "11/3" in thirds.feedback
    assert "as in Question 3" in thirds.text.replace("\xa0", " ")
    assert any("Question 03 · mixed" in path for path in bank)
