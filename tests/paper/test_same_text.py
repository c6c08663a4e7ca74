"""The page, the PDF, the Word file and the search index hold the same words."""

import os
import re
from pathlib import Path

import pdfplumber
import pytest

from lessons import PICTURE, lesson
from office import violations, word_text
from pdfs import oddrow, page_texts, write_lesson
from test_accessibility import failures

WORD = r"[wudh]\d+z"
SEEDS = range(int(os.environ.get("ODDROW_LESSONS", "30")))


@pytest.fixture(scope="module")
def site(tmp_path_factory: pytest.TempPathFactory) -> Path:
    folder = tmp_path_factory.mktemp("generated")
    content = write_lesson(folder, "# Lesson").parent
    (content / "dot.svg").write_text(PICTURE)
    for seed in SEEDS:
        (content / f"{seed}.md").write_text(lesson(seed), encoding="utf-8")
    oddrow("build", folder, "--edition", "pupils", "--strict")
    return folder / "public"


def words(text: str) -> set[str]:
    return set(re.findall(WORD, text))


def page_words(page: Path) -> set[str]:
    """A word is hidden only by `hidden` on the span straight around it."""
    article = page.read_text(encoding="utf-8").partition("<article")[2]
    shown = re.sub(r"<span hidden>\w+</span>|</?\w[^<>]*>", " ", article.replace("&#119;", "w"))
    return words(shown)


@pytest.mark.parametrize("seed", SEEDS)
def test_page_paper_and_search_agree(site: Path, seed: int) -> None:
    typed = {word for word in words(lesson(seed).replace("&#119;", "w")) if word[0] != "h"}
    assert page_words(site / f"{seed}.html") == typed
    assert words(" ".join(page_texts(site / f"{seed}-handout.pdf"))) == typed
    index = "".join(part.read_text(encoding="utf-8") for part in site.glob("assets/search/*"))
    (entry,) = [entry for entry in index.split('{"url":')[1:] if entry.startswith(f'"{seed}.html"')]
    listings = words(" ".join(re.findall(r"```text\W+\w+", lesson(seed))))
    assert words(re.sub(r'"id":"[^"]*"', "", entry)) == typed - listings


@pytest.mark.parametrize("seed", SEEDS)
def test_word_agrees_with_the_page(site: Path, seed: int, tmp_path: Path) -> None:
    oddrow("export", site.parent / f"content/{seed}.md", "--out", tmp_path / "a.docx")
    assert words(word_text(tmp_path / "a.docx")) == page_words(site / f"{seed}.html")


@pytest.mark.parametrize("ending", ["docx", "pptx"])
@pytest.mark.parametrize("seed", SEEDS[:10])
def test_such_office_files_are_valid(site: Path, seed: int, ending: str, tmp_path: Path) -> None:
    oddrow("export", site.parent / f"content/{seed}.md", "--out", tmp_path / f"a.{ending}")
    assert violations(tmp_path / f"a.{ending}") == []


@pytest.mark.parametrize("seed", SEEDS[:10])
def test_raised_and_lowered_words_are_so_on_paper(site: Path, seed: int) -> None:
    with pdfplumber.open(site / f"{seed}-handout.pdf") as document:
        letters = [letter for page in document.pages for letter in page.chars]
    text = "".join(letter["text"][0] for letter in letters)
    for found in re.finditer(r"z([ud])\d+z", text):
        base, shifted = letters[found.start()], letters[found.start(1)]
        rise = shifted["matrix"][5] - base["matrix"][5]
        # A line may break between the two.
        if abs(rise) < 6:
            assert shifted["size"] < base["size"]
            assert rise > 0 if found[1] == "u" else rise < 0


def test_every_such_pdf_is_accessible(site: Path) -> None:
    assert failures(sorted(site.glob("*.pdf"))[:30]) == {}
