"""Every kind of PDF passes PDF/UA-1, as veraPDF judges it."""

import json
import os
import subprocess
from collections.abc import Iterable
from pathlib import Path

import pypdf

from pdfs import directive, oddrow, page_texts, print_deck, worksheet, write_lesson

MARKDOWN = """
## A heading

#### One that skips a level

Some *stress*, **weight**, ~~loss~~, `code`, $x^2$,
a [link](https://example.org/page) and a note.[^a]

[^a]: The note, with a [link](https://example.org/note).

## ![Only a picture](dot.svg)

> A quotation.

1. One
   - [x] Done
   - [ ] To do
2. Two ![a dot](dot.svg)

![A large dot](dot.svg)

![](dot.svg)

| Left | Right |
|---|--:|
| $y$ | |

```python
print("listing")
```

---

:::{warning} Careful
$$\\frac{1}{2}$$
:::

"""
DOT = """<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20">
<circle cx="10" cy="10" r="8"/></svg>"""


def failures(pdfs: Iterable[Path]) -> dict[str, list[str]]:
    """The rules broken, for each PDF that breaks any. One run, since Java is slow to start."""
    distinct = {pdf.read_bytes(): str(pdf) for pdf in pdfs}.values()
    command = ["verapdf", "--flavour", "ua1", "--format", "json", *distinct]
    # Java's optimiser and parallel collector cost more than they save in so short a run.
    quick = {**os.environ, "JAVA_OPTS": "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC"}
    report = subprocess.run(command, capture_output=True, check=False, env=quick).stdout
    jobs = json.loads(report)["report"]["jobs"]
    assert len(jobs) == len(distinct) > 0
    return {
        job["itemDetails"]["name"]: [
            rule["description"] for rule in result["details"]["ruleSummaries"]
        ]
        for job in jobs
        for result in job["validationResult"]
        if not result["compliant"]
    }


def test_the_curriculum_passes() -> None:
    assert failures(Path(os.environ["ODDROW_SITE"]).rglob("*.pdf")) == {}


def test_every_deck_and_every_kind_of_markdown_passes(tmp_path: Path) -> None:
    body = MARKDOWN + directive("puzzle", kind="diagnose") + directive("space")
    lesson = "---\nhandout: true\ncredits: [Nobody]\n---\n" + worksheet(
        body, ":copies: 2", ":duplex:"
    )
    write_lesson(tmp_path, lesson + MARKDOWN.replace("[^a]", "[^b]")).with_name(
        "dot.svg"
    ).write_text(DOT)
    oddrow("build", tmp_path)
    pdfs = list(tmp_path.glob("teachers/**/*.pdf"))
    assert {"lesson-sheet", "lesson-sheet-key", "lesson-handout"} <= {pdf.stem for pdf in pdfs}
    printed = " ".join(page_texts(tmp_path / "public/lesson-sheet.pdf"))
    for words in (
        "skips a level",
        "example.org/page",
        "The note",
        "A quotation.",
        "To do",
        "listing",
        "Careful",
    ):
        assert printed.count(words) == 2

    decks = {
        "parity": "duplex-long",
        "three-colour": "duplex-short",
        "binary": "fold",
        "evenquads": "duplex-long",
    }
    for kind, sides in decks.items():
        pdfs.append(
            print_deck(tmp_path, "--kind", kind, "--cards", 5, "--sides", sides).rename(
                tmp_path / f"{kind}.pdf"
            )
        )

    # A PDF with no tags shows that veraPDF is really judging.
    untagged = pypdf.PdfWriter()
    untagged.add_blank_page(100, 100)
    untagged.write(tmp_path / "untagged.pdf")
    assert list(failures([*pdfs, tmp_path / "untagged.pdf"])) == [str(tmp_path / "untagged.pdf")]
