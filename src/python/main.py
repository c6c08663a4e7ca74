"""The build's entry: `python main.py JOB.json REPORT.json`."""

from __future__ import annotations

import codecs
import faulthandler
import json
import os
import signal
import sys
import tempfile
from typing import Any

import harness

# Looking at the taps costs system calls, so a flood of prints looks less often.
ORDERED_WRITES = 20_000
# Seconds. oddrow ends a cell sooner; this is for when oddrow itself has been interrupted.
LONGEST_LIFE = 20

forked: list[bool] = []  # not empty in a process that a cell has forked


class Tap:
    """Collects what is written straight to a file descriptor, by this process or its children."""

    def __init__(self, descriptor: int) -> None:
        self.descriptor = descriptor
        self.file = tempfile.TemporaryFile("a+b", buffering=0)  # noqa: SIM115 (lives to the end)
        self.position = 0
        self.decoder = codecs.getincrementaldecoder("utf-8")("replace")
        os.dup2(self.file.fileno(), descriptor)

    def take(self) -> str:
        size = os.fstat(self.file.fileno()).st_size
        if size <= self.position:
            return ""
        self.file.seek(self.position)
        data = self.file.read(min(size - self.position, harness.OUTPUT_LIMIT + 4))
        self.position = size
        return self.decoder.decode(data)


class TappedConsole(harness.Console):
    """Empties the taps before each of Python's own writes, which keeps the two in order."""

    def __init__(self, lines: list[Any], taps: dict[str, Tap]) -> None:
        super().__init__(lines)
        self.taps = taps
        self.writes = 0

    def write(self, kind: str, text: str) -> None:
        if forked:  # the child's memory is lost with it
            os.write(self.taps.get(kind, self.taps["text"]).descriptor, text.encode())
            return
        self.writes += 1
        if self.writes < ORDERED_WRITES or self.writes % 256 == 0:
            self.finish()
        super().write(kind, text)

    def draw(self, picture: harness.Json) -> None:
        self.finish()
        super().draw(picture)

    def finish(self) -> None:
        if not forked:
            for kind, tap in self.taps.items():
                super().write(kind, tap.take())


def main() -> None:
    job_path, report_path = (os.path.abspath(path) for path in sys.argv[1:])
    with open(job_path, encoding="utf-8") as file:
        job = json.load(file)
    exported_names = job["cells"][-1].get("export")
    if exported_names:
        # Only when needed, as it is slow to load; but before a cell's files can hide its imports.
        import exports
    sys.path.insert(0, "")  # as for any script, a cell may import the files it writes
    if sys.platform == "win32":
        faulthandler.dump_traceback_later(LONGEST_LIFE, exit=True)
    else:
        signal.alarm(LONGEST_LIFE)
        os.register_at_fork(after_in_child=lambda: forked.append(True))
    complaints = os.dup(2)
    taps = {"text": Tap(1), "stderr": Tap(2)}
    # So that `sys.stdout = sys.__stdout__` does not leave output waiting in a buffer.
    stdout: Any = sys.__stdout__
    stdout.reconfigure(write_through=True, line_buffering=True)
    try:
        run = harness.Run(job, lambda lines: TappedConsole(lines, taps))
        report = run.report()
        if exported_names and not report["error"]:
            exports.add_to_report(report, exported_names, vars(run.module), len(run.cells) - 1)
    finally:
        os.dup2(complaints, 2)
    if not forked:
        with open(report_path, "w", encoding="utf-8") as file:
            json.dump(report, file)
    os._exit(0)  # without waiting for threads that a cell left running


if __name__ == "__main__":
    main()
