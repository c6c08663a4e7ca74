"""Word and PowerPoint files."""

import os
import re
from pathlib import Path

import docx
import pptx
import pytest
from pptx.enum.shapes import PP_PLACEHOLDER

from office import parts, violations, word_text
from pdfs import oddrow, page_texts, roster, run, write_lesson

ID = r"[A-Z]{3}-\d+-[A-Z]{3}"
SECRETS = ["Noteword", "Solutionword", "Planword", "Commentword", "Slideanswer", "Slidenote"]
LESSON = r"""---
title: Tins & <b>boxes</b>
---

<!-- Commentword -->

:::{plan}
Planword
:::

## Sums

A half is $\frac{1}{2}$.[^half]

$$\begin{array}{r|l} |x| & = \hat{y} \\ \hline & \sum_{i=1}^n \sqrt{i} \end{array}$$

[^half]: Two make one.

| Side | Area |
|---|--:|
| 2 | 4 |

```{hamming} hit
:bits: 1011
:at: 6
```

::::{slide} Which bit?
3. Look
4. Think of $\frac{x}{2}$

```{show} hit
:reveal: false
```

:::{solution}
Slideanswer
:::

:::{teacher}
Slidenote
:::
::::

:::{slide} Last
Plain words.
:::

:::::{worksheet} sheet
:copies: 3

::::{question} total
:answer: a + 1000
:marks: 2

```{let}
a = randint(100, 899)
```

Add {eval}`a` to a thousand.

:::{solution}
Solutionword
:::

:::{teacher}
Noteword
:::
::::

```{puzzle}
:kind: find-flip
:data: 3x3
```
:::::
"""


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    site = tmp_path_factory.mktemp("office")
    lesson = write_lesson(site, LESSON)
    (lesson.parent / "site.yaml").write_text('theme:\n  colours:\n    accent: "#123456"\n')
    names = roster(site, "Name", "Ana <i>", "Zoë O'Neil", "Li & Li")
    for ending in ("docx", "pdf"):
        flags = [
            own for name in ("key", "slips") for own in (f"--{name}", site / f"{name}.{ending}")
        ]
        oddrow(
            "print", lesson, "sheet", "--roster", names, "--out", site / f"sheets.{ending}", *flags
        )
    for ending in ("docx", "pptx"):
        for edition in ("pupils", "teachers"):
            oddrow("export", lesson, "--edition", edition, "--out", site / f"{edition}.{ending}")
    return site


def test_every_file_is_valid(files):
    assert {file.name: violations(file) for file in files.glob("*.????") if violations(file)} == {}


def test_the_curriculums_files_are_valid():
    teachers = Path(os.environ["ODDROW_SITE"]) / "teacher"
    chosen = [
        *teachers.glob("final-paper-*.docx"),
        *teachers.glob("quads/evenquads-*.docx"),
        *teachers.rglob("*.pptx"),
    ]
    assert len(chosen) >= 5
    assert [(file.name, own) for file in chosen for own in violations(file)] == []


def test_word_has_the_pdfs_questions_and_ids(files):
    word, pdf = word_text(files / "sheets.docx"), " ".join(page_texts(files / "sheets.pdf"))
    asked = re.findall(r"Add (\d+)", word)
    assert len(asked) == 3
    assert asked == re.findall(r"Add (\d+)", pdf)
    assert set(re.findall(ID, word)) == set(re.findall(ID, pdf))
    for name in ("key", "slips"):
        text = word_text(files / f"{name}.docx")
        assert set(re.findall(ID, text)) == set(re.findall(ID, word))
        assert re.findall(r"^1,?(\d{3})$", text, re.MULTILINE)[-3:] == asked


def test_a_worksheet_is_made_to_be_edited(files):
    document = docx.Document(files / "sheets.docx")
    assert [section.header.paragraphs[0].text.strip() for section in document.sections] == [
        "Ana <i>",
        "Zoë O'Neil",
        "Li & Li",
    ]
    questions = [
        paragraph for paragraph in document.paragraphs if paragraph.style.name == "Question"
    ]
    assert len(questions) == 3
    assert all(
        paragraph.text.startswith("Add") and paragraph._p.pPr.numPr is not None
        for paragraph in questions
    )
    assert all(len(shape._inline.docPr.get("descr")) > 20 for shape in document.inline_shapes)
    assert len(document.inline_shapes) == 3
    assert document.core_properties.language == "en"


def test_a_handout_has_headings_tables_equations_and_footnotes(files):
    document = docx.Document(files / "pupils.docx")
    styled = {(paragraph.style.name, paragraph.text) for paragraph in document.paragraphs}
    assert {("Title", "Tins & <b>boxes</b>"), ("Heading 1", "Sums")} <= styled
    assert [[cell.text for cell in row.cells] for row in document.tables[0].rows] == [
        ["Side", "Area"],
        ["2", "4"],
    ]
    assert b"<m:f>" in parts(files / "pupils.docx")["word/document.xml"]
    assert b"Two make one." in parts(files / "pupils.docx")["word/footnotes.xml"]
    assert "Which bit?" not in word_text(files / "teachers.docx")


def test_a_list_in_a_list_counts_for_itself(tmp_path):
    oddrow(
        "export",
        write_lesson(tmp_path, "# A\n\n1. One\n   1. Inner\n2. Two\n"),
        "--out",
        tmp_path / "a.docx",
    )
    document = docx.Document(tmp_path / "a.docx")
    numbering = document.part.numbering_part.element
    lists = [own._p.pPr.numPr.numId.val for own in document.paragraphs[1:]]
    one, inner, two = [numbering.num_having_numId(own).abstractNumId.val for own in lists]
    assert one == two != inner


def secrets_in(file):
    return {
        secret
        for secret in SECRETS
        for content in parts(file).values()
        if secret.encode() in content
    }


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("sheets.docx", set()),
        ("pupils.docx", set()),
        ("pupils.pptx", set()),
        ("slips.docx", {"Solutionword"}),
        ("key.docx", {"Solutionword", "Noteword"}),
        ("teachers.docx", {"Planword"}),
        ("teachers.pptx", {"Slideanswer", "Slidenote"}),
    ],
)
def test_no_part_holds_what_its_reader_may_not_see(files, name, expected):
    assert secrets_in(files / name) == expected


def test_an_answer_follows_its_question(files):
    opening, asked, *answers, plain = pptx.Presentation(files / "teachers.pptx").slides
    assert opening.shapes.title.text == "Tins & <b>boxes</b>"
    assert {slide.shapes.title.text for slide in (asked, *answers)} == {"Which bit?"}
    assert ["Slideanswer" in slide.part.blob.decode() for slide in (asked, answers[-1])] == [
        False,
        True,
    ]
    assert asked.notes_slide.notes_text_frame.text.endswith("Slidenote")
    pictures = [
        [shape.image.sha1 for shape in slide.shapes if hasattr(shape, "image")]
        for slide in (asked, answers[0])
    ]
    assert pictures[0]
    assert pictures[0] != pictures[1]
    assert asked.part.blob.count(b'startAt="3"') == 4, "both items, with equations and without"
    (body,) = [
        shape
        for shape in plain.placeholders
        if shape.placeholder_format.type == PP_PLACEHOLDER.BODY
    ]
    assert body.text == "Plain words."
    assert (
        b'<a:accent1><a:srgbClr val="123456"/>'
        in parts(files / "teachers.pptx")["ppt/theme/theme1.xml"]
    )
    assert len(pptx.Presentation(files / "pupils.pptx").slides) == 3


def test_with_no_slides_a_result_follows_its_blank(tmp_path):
    figure = "```{hamming} hit\n:bits: 1011\n:at: 6\n```"
    prose = "In {eval}`hit.received | join`, bit {eval}`hit.syndrome` fails."
    lesson = write_lesson(tmp_path, f"# Lesson\n\n{figure}\n\n{prose}\n")
    oddrow("export", lesson, "--out", tmp_path / "a.pptx")
    shapes = [
        shape
        for slide in pptx.Presentation(tmp_path / "a.pptx").slides
        for shape in slide.placeholders
    ]
    said = [re.sub("_+", "_", shape.text) for shape in shapes if "fails." in shape.text]
    assert said[-2:] == ["In 0110001, bit _ fails.", "In 0110001, bit 6 fails."]


def test_a_formulas_result_and_a_folded_panel_wait_too(tmp_path):
    figure = "```{hamming} hit\n:bits: 1011\n:at: 6\n```"
    rest = "So $s = \\eval{hit.syndrome}$.\n\n"
    rest += "## Folded\n\nWell?\n\n<details>\n\nInside\n\n</details>\n"
    oddrow(
        "export", write_lesson(tmp_path, f"# A\n\n{figure}\n\n{rest}"), "--out", tmp_path / "a.pptx"
    )
    slides = list(pptx.Presentation(tmp_path / "a.pptx").slides)[-4:]
    said = [re.sub("_+", "_", slide.placeholders[1].text).split("\n")[-1] for slide in slides]
    assert said == ["So _.", "So s = 6.", "Well?", "Inside"]


def test_the_same_sources_give_the_same_bytes(files, tmp_path):
    for ending in ("docx", "pptx"):
        oddrow(
            "export",
            files / "content/lesson.md",
            "--edition",
            "teachers",
            "--out",
            tmp_path / f"again.{ending}",
        )
        assert (tmp_path / f"again.{ending}").read_bytes() == (
            files / f"teachers.{ending}"
        ).read_bytes()


def test_only_teachers_get_ready_made_files(files):
    oddrow("build", files)
    names = [
        "lesson-sheet-key.docx",
        "lesson-sheet-moodle.xml",
        "lesson-sheet.docx",
        "lesson-slides.pptx",
    ]
    for folder, expected in (("teachers", names), ("public", [])):
        assert [name for name in names if (files / folder / name).exists()] == expected
        for page in ("lesson.html", "print.html"):
            assert [
                name for name in names if f'href="{name}"' in (files / folder / page).read_text()
            ] == expected


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("export --out a.pdf", "cannot export a file of this kind"),
        ("export --out a.xml", "come from one worksheet"),
        ("export sheet --out a.docx", "oddrow print"),
        ("export shet --out a.xml", "did you mean `sheet`"),
        ("export --out a.pptx --variants 3", "leave out `--variants`"),
        ("print sheet --out a.pptx", "ends in `.pdf` or `.docx`"),
    ],
)
def test_a_wrong_request_writes_nothing(files, tmp_path, monkeypatch, arguments, message):
    monkeypatch.chdir(tmp_path)
    command, *rest = arguments.split()
    result = run(command, files / "content/lesson.md", *rest)
    assert (result.returncode, list(tmp_path.iterdir())) == (1, [])
    assert message in result.stderr


def test_a_teachers_lesson_is_not_exported_for_pupils(tmp_path):
    lesson = write_lesson(tmp_path, "---\naudience: teacher\n---\n\n# Test\n")
    assert "only for teachers" in run("export", lesson, "--out", tmp_path / "a.docx").stderr
    assert not (tmp_path / "a.docx").exists()


def test_a_slide_that_does_not_fit_is_an_error_from_check(tmp_path):
    write_lesson(tmp_path, "# Lesson\n\n:::{slide} Everything\n" + "- A point\n" * 20 + ":::\n")
    assert "error: this slide does not fit" in run("check", tmp_path, "--update").stderr


def test_units_labels_and_blanks_in_formulae_are_kept(tmp_path):
    body = (
        ":::{question}\n:answer: 2500\n:unit: grams\nHow heavy?\n:::\n\n"
        ':::{question}\n:answer: {"Area": 6, "Perimeter": 10}\nFill these in.\n:::\n\n'
        "$3 + \\boxed{\\phantom{0}} = \\underline{\\hspace{72pt}}$\n"
    )
    lesson = write_lesson(tmp_path, f"# Lesson\n\n{body}")
    oddrow("export", lesson, "--out", tmp_path / "a.pptx", "--edition", "pupils")
    slides = b"".join(parts(tmp_path / "a.pptx").values()).decode(errors="ignore")
    assert all(text in slides for text in ("____ grams", "Perimeter ____", "□", "m:borderBox"))
    oddrow("export", lesson, "--out", tmp_path / "a.docx")
    assert "\u2003" * 6 in parts(tmp_path / "a.docx")["word/document.xml"].decode()


def test_a_formula_keeps_its_colour_and_its_cancelling(tmp_path):
    body = r"$4\textcolor{red}{5}6$, $\frac{\cancel{3}}{\textcolor{blue}{7}}$ and $3 \times 4 =$"
    lesson = write_lesson(tmp_path, f"# Lesson\n\n{body}\n")
    oddrow("export", lesson, "--out", tmp_path / "a.pptx")
    slides = b"".join(parts(tmp_path / "a.pptx").values()).decode(errors="ignore")
    # The fraction is there as an equation, and again as text for programs that have none.
    assert [slides.count(text) for text in ("FF0000", '"0000FF"', "sngStrike")] == [2, 2, 1]
    oddrow("export", lesson, "--out", tmp_path / "a.docx")
    document = parts(tmp_path / "a.docx")["word/document.xml"].decode()
    assert re.findall(r'<w:color w:val="(\w+)"/></w:rPr><m:t[^>]*>(.)', document) == [
        ("FF0000", "5"),
        ("0000FF", "7"),
    ]
    assert re.findall(r"<m:t[^>]*>(.)", document)[-2:] == ["=", "\u200b"]
    # The validator knows only Word's equations, and refuses the colours that PowerPoint's have.
    assert violations(tmp_path / "a.docx") == []
