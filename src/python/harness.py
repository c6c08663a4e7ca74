"""Runs a chain of cells, and an exercise's tests, and reports what happened.

The build (through main.py) and the page (through `run_in_page`) share this file, so a cell means
the same in both. A job is {cells, tests}; a report is {output, error, cases}.
"""

from __future__ import annotations

import ast
import builtins
import codecs
import contextlib
import io
import json
import linecache
import os
import re
import sys
import threading
import time
import types
from collections.abc import Callable, Iterator

import pixels

TYPE_CHECKING = False  # `typing` takes longer to import than most cells take to run
if TYPE_CHECKING:
    from typing import Any

Json = dict[str, "Any"]

OUTPUT_LIMIT = 1 << 20
MOST_FRAMES = 10
LONGEST_VALUE = 2000
CELL_FILE = re.compile(r"<cell (\d+)>")
START_FOLDER = os.getcwd()


class Halt(BaseException):
    """Ends a run. A cell cannot catch it: see `compile_cell`."""


class OutputLimit(Halt):
    """A cell printed more than `OUTPUT_LIMIT` bytes."""


class AwaitingInput(Halt):
    """The page must ask the pupil for a line, then run the job again."""


class Console:
    """One cell's keyboard and screen."""

    def __init__(self, lines: list[Any]) -> None:
        self.lines = [str(line) for line in lines]
        self.lines_read = 0
        self.size = 0
        # Each chunk, and the pieces of its text: joining them as they came would be quadratic.
        self.runs: list[tuple[Json, list[str]]] = []

    def add(self, chunk: Json, size: int) -> None:
        self.size += size
        if self.size > OUTPUT_LIMIT:
            raise OutputLimit("the program printed more than 1 MB")
        kind = chunk["kind"]
        if not (kind in ("text", "stderr") and self.runs and self.runs[-1][0]["kind"] == kind):
            self.runs.append((chunk, []))
        if "text" in chunk:
            self.runs[-1][1].append(chunk["text"])

    def write(self, kind: str, text: str) -> None:
        if text:
            self.add({"kind": kind, "text": text}, len(text.encode(errors="replace")))

    def draw(self, picture: Json) -> None:
        if picture["kind"] == "grid":
            self.add(picture, 2 * len(picture["rows"]) * len(picture["rows"][0]))
        else:
            self.add(picture, len((picture["text"] + picture["alt"]).encode()))

    def read_line(self) -> str:
        """The next line with its newline, or "" at the end of the input."""
        if self.lines_read == len(self.lines):
            return ""
        line = self.lines[self.lines_read] + "\n"
        self.write("typed", line)
        self.lines_read += 1
        return line

    def input(self, prompt: object = "", /) -> str:
        self.write("prompt", str(prompt))
        line = self.read_line()
        if not line:
            count = len(self.lines)
            raise EOFError(f"input() asked for line {count + 1}, but was given only {count}")
        return line[:-1]

    def sleep(self, seconds: float, /, wait: Callable[[float], None] = time.sleep) -> None:
        wait(seconds)

    def finish(self) -> None:
        """Called when the code has ended, to collect output that is still on its way."""

    def chunks(self) -> list[Json]:
        return [{**chunk, "text": "".join(text)} if text else chunk for chunk, text in self.runs]

    def printed(self) -> str:
        return "".join(chunk["text"] for chunk in self.chunks() if chunk["kind"] == "text")


class Screen(io.RawIOBase):
    """The bytes under sys.stdout or sys.stderr."""

    def __init__(self, console: Console, kind: str, descriptor: int) -> None:
        self.console, self.kind, self.descriptor = console, kind, descriptor
        self.decoder = codecs.getincrementaldecoder("utf-8")("replace")

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return self.descriptor

    def write(self, data: Any) -> int:  # noqa: ANN401 (any buffer)
        self.console.write(self.kind, self.decoder.decode(bytes(data)))
        return len(data)

    def as_text(self) -> io.TextIOWrapper[Any]:
        buffer: Any = self
        return io.TextIOWrapper(buffer, encoding="utf-8", newline="\n", write_through=True)


class Keyboard(io.TextIOBase):
    """sys.stdin."""

    def __init__(self, console: Console) -> None:
        self.console = console

    def readline(self, _size: int = -1, /) -> str:  # type: ignore[override]
        return self.console.read_line()

    def read(self, _size: int | None = -1, /) -> str:
        return "".join(iter(self.console.read_line, ""))


@contextlib.contextmanager
def replaced(*changes: tuple[object, str, object]) -> Iterator[None]:
    """Sets attributes, given as (owner, name, value), for the length of a `with` block."""
    before = [(owner, name, getattr(owner, name, None)) for owner, name, _ in changes]
    for change in changes:
        setattr(*change)
    try:
        yield
    finally:
        for change in before:
            setattr(*change)


def compile_cell(code: str, index: int) -> types.CodeType:
    name = f"<cell {index}>"
    linecache.cache[name] = (len(code), None, code.splitlines(keepends=True), name)
    tree = ast.parse(code, name)
    # Beginners wrap input() in `while True: try: ... except:`, which would swallow a Halt for ever.
    for node in ast.walk(tree):
        if isinstance(node, ast.Try) and node.handlers:
            handler = ast.ExceptHandler(ast.Name("__halt__", ast.Load()), None, [ast.Raise()])
            node.handlers.insert(0, ast.copy_location(handler, node.handlers[0]))
    return compile(ast.fix_missing_locations(tree), name, "exec", dont_inherit=True)


def repeatable(text: str) -> str:
    """Leaves out what differs from run to run, and keeps the rest short."""
    text = re.sub(r" at 0x[0-9a-fA-F]+", "", text[: 2 * LONGEST_VALUE])
    for folder in (START_FOLDER, os.path.dirname(__file__)):
        text = text.replace(folder + os.sep, "").replace(folder, ".")
    text = text.encode(errors="replace").decode()
    return text if len(text) <= LONGEST_VALUE else text[:LONGEST_VALUE] + "…"


def as_lists(value: object) -> object:
    if isinstance(value, (list, tuple)):
        return [as_lists(item) for item in value]
    if isinstance(value, dict):
        return {key: as_lists(item) for key, item in value.items()}
    return value


class Run:
    """One job."""

    def __init__(self, job: Json, console: Callable[[list[Any]], Console] = Console) -> None:
        self.cells: list[Json] = job["cells"]
        self.tests: Json | None = job.get("tests")
        self.new_console = console
        self.module = types.ModuleType("__main__")
        self.done = 0  # how many of the cells have been run in `module`

    def extend(self, job: Json) -> None:
        """Takes on a job whose cells continue those that have been run."""
        self.done = len(self.cells)
        self.cells += job["cells"]
        self.tests = job["tests"]

    def report(self) -> Json:
        cases = self.tests["cases"] if self.tests else []
        if cases and all(case.get("args") is None for case in cases):
            return {"output": [], "error": None, "cases": [self.test_program(c) for c in cases]}
        console = self.last_console()
        error = self.run_cells(console)
        results = [
            {"passed": False, "got": "", "error": error} if error else self.test(case)
            for case in cases
        ]
        return {"output": console.chunks(), "error": error, "cases": results}

    def last_console(self) -> Console:
        return self.new_console(self.cells[-1].get("input") or [])

    def run_cells(self, last_console: Console) -> Json | None:
        if not self.done:
            self.module = types.ModuleType("__main__")
        *earlier, last = self.cells
        for index, cell in enumerate(earlier[self.done :], self.done):
            error = self.run_cell(cell, index, self.new_console(cell.get("input") or []))
            if error and not cell.get("raises"):
                return error
        return self.run_cell(last, len(earlier), last_console)

    def run_cell(self, cell: Json, index: int, console: Console) -> Json | None:
        def execute() -> None:
            namespace = vars(self.module)
            namespace.update(ast.literal_eval(cell.get("given") or "{}"))
            exec(compile_cell(cell["code"], index), namespace)

        return self.attempt(execute, console, index)

    def attempt(self, action: Callable[[], None], console: Console, index: int) -> Json | None:
        """Runs the lesson's code, wired to `console`; gives the error that ended it, if any."""
        main, depth = sys.modules["__main__"], sys.getrecursionlimit()
        sys.modules["__main__"] = self.module
        # Python would only print an error in another thread or in a `__del__`, and carry on.
        elsewhere: list[BaseException] = []

        def note(failure: threading.ExceptHookArgs) -> None:
            if failure.exc_value and not isinstance(failure.exc_value, SystemExit):
                elsewhere.append(failure.exc_value)

        try:
            with replaced(
                (sys, "stdout", Screen(console, "text", 1).as_text()),
                (sys, "stderr", Screen(console, "stderr", 2).as_text()),
                (sys, "stdin", Keyboard(console)),
                (sys, "argv", [""]),
                (threading, "excepthook", note),
                (sys, "unraisablehook", note),
                (time, "sleep", console.sleep),
                (pixels, "draw", console.draw),
                (builtins, "input", console.input),
                (builtins, "exit", sys.exit),
                (builtins, "quit", sys.exit),
                (builtins, "__halt__", Halt),
            ):
                try:
                    action()
                finally:
                    sys.setrecursionlimit(depth)
                    console.finish()
        except BaseException as error:
            if not (isinstance(error, SystemExit) and error.code in (0, None)):
                return self.describe(error, index)
        finally:
            sys.modules["__main__"] = main
        return self.describe(elsewhere[0], index) if elsewhere else None

    def describe(self, error: BaseException, index: int) -> Json:
        places, level = [], error.__traceback__
        while level:
            code = level.tb_frame.f_code
            places.append((code.co_filename, level.tb_lineno, code.co_name))
            level = level.tb_next
        if isinstance(error, SyntaxError) and error.lineno:
            places.append((error.filename or "", error.lineno, "<module>"))
        frames: list[Json] = [
            {"cell": int(match[1]), "line": line, "function": function}
            for file, line, function in places
            if (match := CELL_FILE.fullmatch(file))
        ]
        return {
            "kind": type(error).__name__,
            "message": repeatable(self.message(error)),
            "cell": frames[-1]["cell"] if frames else index,
            "line": frames[-1]["line"] if frames else None,
            "frames": frames[-MOST_FRAMES:],
        }

    def message(self, error: BaseException) -> str:
        if isinstance(error, SyntaxError):
            return str(error.msg)
        if isinstance(error, ImportError) and error.path:
            return str(error).replace(f" ({error.path})", "")
        try:
            return str(error)
        except Exception:  # the lesson's own __str__ may fail too
            return ""

    def test(self, case: Json) -> Json:
        return self.test_program(case) if case.get("args") is None else self.test_function(case)

    def test_program(self, case: Json) -> Json:
        console = self.new_console(case.get("input") or [])
        error = self.run_cells(console)
        got = console.printed().strip()
        passed = not error and got == str(case["expect"]).strip()
        return {"passed": passed, "got": repeatable(got), "error": error}

    def test_function(self, case: Json, console: Console | None = None) -> Json:
        name = self.tests["function"] if self.tests else ""
        result: Json = {"passed": False, "got": ""}

        def call() -> None:
            function = vars(self.module).get(name)
            if not callable(function):
                raise NameError(f"there is no function called {name!r}")
            value = function(*case["args"])
            result["got"] = repeatable(repr(value))
            result["passed"] = bool(as_lists(value) == case["expect"])

        error = self.attempt(call, console or self.new_console([]), len(self.cells) - 1)
        return {**result, "error": error}


class PageConsole(Console):
    """Shows output as it comes, and stops the run when it needs a line not yet typed.

    A worker cannot wait for the page without SharedArrayBuffer, which plain hosts and file:// do
    not allow. So the page asks, and the job is replayed with one more answer; the replay is silent
    and does not sleep until it has caught up.
    """

    def __init__(self, answers: list[str], ended: bool, show: Callable[[str], None]) -> None:
        super().__init__(answers)
        self.ended, self.show = ended, show
        self.replaying = ended or bool(answers)
        self.halted = False

    def add(self, chunk: Json, size: int) -> None:
        super().add(chunk, size)
        if not self.replaying and not self.halted:
            self.show(json.dumps(chunk))

    def read_line(self) -> str:
        line = super().read_line()
        if self.lines_read == len(self.lines) and not (line and self.ended):
            self.replaying = False
        if not line and not self.ended:
            self.halted = True
            raise AwaitingInput
        return line

    def sleep(self, seconds: float, /, wait: Callable[[float], None] = time.sleep) -> None:
        if not self.replaying:
            self.show("null")  # tells the worker to pass on what it holds
            wait(seconds)


class PageRun(Run):
    """A job run for a pupil, who gets more help than a record may hold."""

    def __init__(self, job: Json, show: Callable[[str], None]) -> None:
        super().__init__(job)
        self.console = PageConsole(job["answers"], job["ended"], show)

    def last_console(self) -> Console:
        return super().last_console() if self.tests else self.console

    def message(self, error: BaseException) -> str:
        if isinstance(error, (NameError, AttributeError)):
            import traceback

            # With Python's "Did you mean", which differs between versions.
            return str(traceback.TracebackException.from_exception(error))
        return super().message(error)

    def test_function(self, case: Json, console: Console | None = None) -> Json:
        console = Console([])
        return {**super().test_function(case, console), "printed": repeatable(console.printed())}


def run_in_page(job_text: str, show: Callable[[str], None]) -> str:
    """The worker's entry. The job also has `answers`, `ended` (no more input) and `seed`."""
    import random
    import tempfile

    job = json.loads(job_text)
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        random.seed(job["seed"])
        try:
            return json.dumps(PageRun(job, show).report())
        finally:
            os.chdir(START_FOLDER)
