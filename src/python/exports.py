"""Turns the variables that a cell names in `:export:` into JSON. Only the build uses this.

Numbers stay exact: one that JSON cannot hold is {"number": "DIGITS"} or {"number": "TOP/BOTTOM"}.
A dict is {"entries": [[key, value], ...]}, which keeps its order and the types of its keys.
"""

from __future__ import annotations

import decimal
import difflib
import types
from collections.abc import Iterator, MappingView
from decimal import Decimal
from fractions import Fraction
from typing import Any

from harness import Json, repeatable

LARGE_INTEGER = 2**53  # from here on, a JSON reader may round
MOST_LEVELS = 20
MOST_ENTRIES = 100_000
MOST_BYTES = 1 << 20
LONGEST_SHOWN_KEY = 40
EXPORTABLE = "numbers, text, True, False, None, lists and dicts"


class ExportError(Exception):
    """A variable cannot be exported. The message says which part of it, and what to do."""


def add_to_report(report: Json, names: list[str], variables: dict[str, Any], cell: int) -> None:
    """Gives the report of a run that ended well either `exported` or an `error`."""
    exporter = Exporter()
    try:
        report["exported"] = {name: exporter.variable(name, variables) for name in names}
    except ExportError as error:
        report["error"] = {
            "kind": "ExportError",
            "message": repeatable(str(error)),
            "cell": cell,
            "line": None,
            "frames": [],
        }


class Exporter:
    """Converts one cell's variables, which share the limits on size."""

    def __init__(self) -> None:
        self.name = ""  # of the variable being converted
        self.entries = 0
        self.bytes = 0
        # The path of each list or dict that encloses the value being converted, by its id.
        self.enclosing: dict[int, str] = {}

    def variable(self, name: str, variables: dict[str, Any]) -> object:
        if name not in variables:
            raise ExportError(missing(name, variables))
        self.name = name
        try:
            return self.value(variables[name], name)
        except ExportError:
            raise
        except Exception as error:  # a lesson's subclass of list, say, runs its own code
            raise ExportError(
                f"reading `{name}` raised {type(error).__name__}: export only plain {EXPORTABLE}"
            ) from error

    def value(self, value: object, path: str) -> object:
        if value is None or isinstance(value, bool):
            return value
        if isinstance(value, str):
            return self.text(value, f"`{path}`")
        if isinstance(value, int):
            digits = self.digits(value)
            return int(value) if abs(value) < LARGE_INTEGER else {"number": digits}
        if isinstance(value, (float, Decimal, Fraction)):
            top, bottom = self.ratio(value, path)
            return {"number": f"{self.digits(top)}/{self.digits(bottom)}"}
        if isinstance(value, (list, tuple, range)):
            self.enter(value, path)
            items = [self.entry(item, f"{path}[{index}]") for index, item in enumerate(value)]
            self.enclosing.popitem()
            return items
        if isinstance(value, dict):
            self.enter(value, path)
            entries = [
                [self.key(key, path), self.entry(item, f"{path}[{shown(key)}]")]
                for key, item in value.items()
            ]
            self.enclosing.popitem()
            return {"entries": entries}
        raise ExportError(f"`{path}` is {refusal(value)}")

    def enter(self, container: object, path: str) -> None:
        if id(container) in self.enclosing:
            outer = self.enclosing[id(container)]
            raise ExportError(
                f"`{path}` is `{outer}` again, so it never ends: "
                "export a list or dict that does not contain itself"
            )
        if len(self.enclosing) == MOST_LEVELS:
            raise ExportError(
                f"`{path}` is nested more than {MOST_LEVELS} deep: export something flatter"
            )
        self.enclosing[id(container)] = path

    def entry(self, value: object, path: str) -> object:
        self.entries += 1
        if self.entries > MOST_ENTRIES:
            raise self.too_much(f"{MOST_ENTRIES:,} entries")
        return self.value(value, path)

    def key(self, key: object, path: str) -> object:
        if isinstance(key, str):
            return self.text(key, f"a key of `{path}`")
        if isinstance(key, bool) or not isinstance(key, int):
            raise ExportError(
                f"`{path}` has a key of type `{type(key).__name__}`, but keys must be text or "
                "whole numbers: use `str(key)`, or export a list of pairs"
            )
        if abs(key) >= LARGE_INTEGER:
            raise ExportError(
                f"`{path}` has a key that is too large, at 2**53 or more: "
                "use `str(key)`, or export a list of pairs"
            )
        return self.value(key, path)

    def text(self, text: str, subject: str) -> str:
        try:
            self.count_bytes(len(text[: MOST_BYTES + 1].encode()))
        except UnicodeEncodeError as error:
            raise ExportError(
                f"{subject} holds U+{ord(text[error.start]):04X}, a lone surrogate, which is not "
                "a character: leave it out, or export its number from `ord(...)`"
            ) from error
        return text

    def ratio(self, number: float | Decimal | Fraction, path: str) -> tuple[int, int]:
        if isinstance(number, Fraction):
            return number.as_integer_ratio()
        # A float stands for the decimal that Python prints for it, so 0.1 is 1/10.
        exact = Decimal(float.__repr__(number)) if isinstance(number, float) else number
        if not exact.is_finite():
            raise ExportError(
                f"`{path}` is {number}, which is not a finite number: "
                "check the calculation, or use None in its place"
            )
        if abs(exact.adjusted()) > MOST_BYTES:
            raise self.too_much("1 MB")
        return exact.as_integer_ratio()

    def digits(self, number: int) -> str:
        if number.bit_length() > 4 * MOST_BYTES:  # a digit is worth less than four bits
            raise self.too_much("1 MB")
        digits = decimal_digits(number)
        self.count_bytes(len(digits))
        return digits

    def count_bytes(self, count: int) -> None:
        self.bytes += count
        if self.bytes > MOST_BYTES:
            raise self.too_much("1 MB")

    def too_much(self, limit: str) -> ExportError:
        return ExportError(
            f"`{self.name}` takes this cell's exports past the limit of {limit}: "
            "export only the part that the lesson uses"
        )


def decimal_digits(number: int) -> str:
    """`str` refuses more than 4300 digits, and before Python 3.12 takes quadratic time."""
    if abs(number) < LARGE_INTEGER:
        return str(int(number))

    def by_halves(part: int) -> Decimal:
        half = part.bit_length() // 2
        if half < 1000:
            return Decimal(part)
        return by_halves(part >> half) * Decimal(2) ** half + by_halves(part & ((1 << half) - 1))

    with decimal.localcontext(decimal.Context(prec=decimal.MAX_PREC, Emax=decimal.MAX_EMAX)):
        return f"{by_halves(number):f}"


def shown(key: object) -> str:
    """A key as it is written in a path."""
    text = repr(key)
    return text if len(text) <= LONGEST_SHOWN_KEY else text[:LONGEST_SHOWN_KEY] + "…"


def missing(name: str, variables: dict[str, Any]) -> str:
    known = [each for each in variables if isinstance(each, str) and not each.startswith("__")]
    alike = [each for each in known if each.lower() == name.lower()]
    alike += difflib.get_close_matches(name, known, n=1)
    if alike:
        return f"this cell has no variable `{name}`: did you mean `{alike[0]}`?"
    return f"this cell has no variable `{name}`: give it a value outside any function"


def refusal(value: object) -> str:
    """What a value that cannot be exported is, and what to do about it."""
    if isinstance(value, (set, frozenset)):
        return "a set, which has no order: use `sorted(...)` to make it a list"
    if isinstance(value, (types.FunctionType, types.BuiltinFunctionType, types.MethodType)):
        return "a function: call it, and export a variable that holds the result"
    if isinstance(value, complex):
        return "a complex number: export its `.real` and `.imag`"
    kind = f"of type `{type(value).__name__}`"
    if isinstance(value, (Iterator, MappingView, bytes, bytearray)):
        return f"{kind}, which cannot be exported: use `list(...)` to make it a list"
    return f"{kind}, which cannot be exported: export only {EXPORTABLE}"
