"""A sheet's id changes with what its pupil must answer, and with nothing else."""

import re

from keys import SHEET_ID
from pdfs import page_texts, print_sheet, worksheet

QUESTION = """::::{question} sum
:answer: a + 7

```{let}
a = randint(10, 99)
```

What is seven more than {eval}`a`?
::::
"""


def sheets(site, question):
    """Each sheet's number to add to, and its check letters."""
    pages = page_texts(print_sheet(site, worksheet(question), "--copies", 40))
    return [
        (re.search(r"than (\d+)", page)[1], re.search(SHEET_ID, page)[1][-3:]) for page in pages
    ]


def test_check_letters_follow_the_values_and_the_answer_but_not_the_wording(tmp_path):
    before = sheets(tmp_path, QUESTION)
    assert sheets(tmp_path, QUESTION.replace("What is", "Work out")) == before

    narrowed = sheets(tmp_path, QUESTION.replace("99", "79"))
    kept = [old[0] == new[0] for old, new in zip(before, narrowed, strict=True)]
    assert 0 < sum(kept) < len(kept)
    assert [old[1] == new[1] for old, new in zip(before, narrowed, strict=True)] == kept

    answered = sheets(tmp_path, QUESTION.replace("a + 7", "a + 8"))
    assert all(old[1] != new[1] for old, new in zip(before, answered, strict=True))
