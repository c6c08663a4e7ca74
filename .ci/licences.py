"""Writes licences/*.txt, copying every text from a package. With --check, fails if one is stale.

Needs cargo, npm and micromamba, and Debian's apt-get when Pyodide's file must be written again.
"""

import io
import json
import re
import subprocess
import sys
import tempfile
import textwrap
import tomllib
import zlib
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
SCRATCH = tempfile.TemporaryDirectory()
MIT_START = "Permission is hereby granted, free of charge"
LICENCE_FILE = re.compile(r"(^|[-_])(licen[cs]e|copying|notice)", re.IGNORECASE)
# Words near the start of a part of a crate's NOTICE that is only about test data, never linked.
ONLY_TESTS = {
    "citationberg": "tests/",
    "pixglyph": "IBMPlexSans",
    "subsetter": "applies to the following fonts",
}

# What a text covers, and the text.
Entry = tuple[str, str]
Package = dict[str, Any]


def run(*command: str, cwd: Path = ROOT) -> str:
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")


def between(text: str, start: str, end: str) -> str:
    first = text.index(start)
    return text[first : text.index(end, first)]


def new_folder() -> Path:
    return Path(tempfile.mkdtemp(dir=SCRATCH.name))


@cache
def npm(spec: str) -> Path:
    folder = new_folder()
    tarball = run("npm", "pack", "--ignore-scripts", "--loglevel=error", spec, cwd=folder)
    run("tar", "-xzf", tarball.strip(), cwd=folder)
    return folder / "package"


@cache
def conda(spec: str) -> Path:
    prefix = new_folder() / "prefix"
    run("micromamba", "create", "-yq", "--no-deps", "-c", "conda-forge", "-p", str(prefix), spec)
    (record,) = prefix.glob(f"conda-meta/{spec.split('=')[0]}-*.json")
    return Path(json.loads(read(record))["extracted_package_dir"])


def debian(name: str) -> Path:
    folder = new_folder()
    run("apt-get", "download", "-qq", name, cwd=folder)
    run("dpkg", "--extract", next(folder.glob("*.deb")).name, ".", cwd=folder)
    return folder


def crate(spec: str) -> Path:
    """The source of a crate that oddrow does not depend on."""
    run("cargo", "info", "--quiet", spec, cwd=new_folder())
    return source(linked()[0]).parent / spec.replace("@", "-")


def spdx(name: str) -> str:
    listed = npm("spdx-license-list@6.12.0") / f"licenses/{name}.json"
    return str(json.loads(read(listed))["licenseText"])


@cache
def linked() -> list[Package]:
    """The crates in the binary on any platform. Macros and build scripts only help to make it."""
    edges = "--edges=normal,no-proc-macro"
    tree = run("cargo", "tree", "--locked", "--target=all", edges, "--prefix=none")
    wanted = {tuple(line.split()[:2]) for line in tree.splitlines()}
    packages = json.loads(run("cargo", "metadata", "--locked", "--format-version=1"))["packages"]
    found = [p for p in packages if p["source"] and (p["name"], f"v{p['version']}") in wanted]
    return sorted(found, key=lambda package: (package["name"], package["version"]))


def source(package: Package) -> Path:
    return Path(package["manifest_path"]).parent


def dependency(name: str) -> Package:
    return next(package for package in linked() if package["name"] == name)


def sections(notice: Path) -> list[str]:
    return [part for part in re.split(r"(?m)^={70,}$", read(notice)) if part.strip()]


def crate_entries(folder: Path) -> Iterator[Entry]:
    """One licence of those that a crate offers, Apache's for choice, and all that it bundles."""
    manifest = tomllib.loads(read(folder / "Cargo.toml"))["package"]
    name, terms = manifest["name"], manifest["license"]
    offered = re.split(r"\s*/\s*| OR ", terms.split(" AND ")[0].strip("()"))
    paths = sorted(path for path in folder.rglob("*") if path.is_file() and path.suffix != ".rs")
    files = [path for path in paths if LICENCE_FILE.search(path.name)]
    own = [path for path in files if path.parent == folder and path.name != "NOTICE"]

    if "Apache-2.0" in offered:
        yield name, spdx("Apache-2.0")
    elif "CC0-1.0" in offered:
        yield name, spdx("CC0-1.0")
    elif own:
        mit = [path for path in own if "MIT" in path.name and " AND " not in terms]
        yield from ((name, read(path)) for path in mit or own)
    elif "MIT" in offered:
        authors = ", ".join(re.sub(" <.*", "", author) for author in manifest.get("authors", []))
        holders = authors or f"the authors of {name}"
        yield name, spdx("MIT").replace("<year> <copyright holders>", holders)
    else:
        sys.exit(f"{name} is under {terms}, and its package has no licence file")

    if " AND " in terms:
        further = [path for path in own if not re.search("APACHE|MIT", path.name.upper())]
        if not further:
            sys.exit(f"{name} is under {terms}, and its package lacks one of those texts")
        yield from ((name, read(path)) for path in further)
    for path in files:
        within = path.relative_to(folder)
        if path.name == "NOTICE":
            tests = ONLY_TESTS.get(name)
            kept = [part for part in sections(path) if not (tests and tests in part[:150])]
            yield from ((f"{name} ({within})", section) for section in kept)
        elif path not in own and within.parts[0] != "tests":
            yield f"{name} ({within.as_posix()})", read(path)


def syntaxes() -> Iterator[Entry]:
    """two-face keeps its syntaxes' licences as a compressed bincode list of (kind, text, path)."""
    packed = source(dependency("two-face")) / "generated/acknowledgements_full.bin"
    data = io.BytesIO(zlib.decompress(packed.read_bytes()))

    def number(size: int) -> int:
        return int.from_bytes(data.read(size), "little")

    for _ in range(number(8)):
        number(4)
        text, path = (data.read(number(8)).decode() for _ in range(2))
        name = "/".join(path.split("/")[2:-1])
        if "TERMS AND CONDITIONS FOR USE, REPRODUCTION" in text:
            holders = "".join(f" ({line})" for line in re.findall(r"Copyright \d.*\S", text))
            yield f"the {name} syntax{holders}", spdx("Apache-2.0")
        else:
            yield f"the {name} syntax", text


def binary() -> str:
    typst = conda(f"typst={dependency('typst')['version']}") / "info/licenses/NOTICE"
    builtins = crate("compiler_builtins@0.1.160") / "LICENSE.txt"
    unicode = source(dependency("icu_properties")) / "LICENSE"
    return document(
        "oddrow, and the crates, libraries, fonts and data in its binary.\n"
        "Each crate's source is published under its name in Rust's package registry. Where a crate"
        " offers a choice of licences, one is given. The syntaxes in syntect and two-face that are"
        " not named here have licences that ask for no notice. The hyphenation patterns in hypher"
        " are under the LPPL, MPL, MIT and BSD 3-Clause licences: each file in `patterns` at"
        f" {dependency('hypher')['repository']} names its authors and its terms.",
        [
            ("oddrow", read(ROOT / "LICENSE")),
            ("the Rust standard library", spdx("Apache-2.0")),
            ("the Rust standard library (Unicode tables)", read(unicode)),
            ("the Rust standard library (compiler-builtins)", read(builtins)),
            *(entry for package in linked() for entry in crate_entries(source(package))),
            *(("typst (NOTICE)", section) for section in sections(typst)),
            *syntaxes(),
            ("hayagriva (citation styles and locales)", spdx("CC-BY-SA-3.0")),
            ("hypher (some patterns)", spdx("MPL-2.0")),
            ("hypher (some patterns)", spdx("LPPL-1.3c")),
            *font_entries(),
        ],
    )


def font_entries() -> Iterator[Entry]:
    """The two copyright lines are those in the font files."""
    ofl = read(source(dependency("notosans")) / "fonts/LICENSE_OFL.txt")
    yield "Noto Sans (Copyright 2012 Google Inc. All Rights Reserved.)", ofl
    (dejavu,) = source(dependency("dejavu")).glob("assets/*/LICENSE")
    yield "DejaVu Sans, DejaVu Sans Mono", read(dejavu)
    notice = sections(source(dependency("typst-assets")) / "NOTICE")
    gust = next(part for part in notice if part.strip().startswith("The GUST Font License"))
    yield "New Computer Modern Math ((C) 2019-2026 Antonis Tsolomitis)", gust
    yield "New Computer Modern Math (the GUST Font License refers to this)", spdx("LPPL-1.3c")


def fonts() -> str:
    return document("The fonts that oddrow puts in pages and PDFs.", list(font_entries()))


def pyodide(package: Path) -> Iterator[Entry]:
    """Its libraries are those that its wasm names: look again when the version changes."""
    python = json.loads(read(package / "pyodide-lock.json"))["info"]["python"]
    yield "Pyodide", spdx("MPL-2.0")
    yield f"CPython {python}", read(conda(f"python={python}") / "info/licenses/LICENSE")
    manual = read(next(debian("python3.11-doc").rglob("license.rst.txt")))
    incorporated = between(manual, "Mersenne Twister\n", "OpenSSL\n")
    yield "software incorporated in CPython", incorporated + between(manual, "expat\n", "W3C C14N")
    hacl = read(next(crate("hacl-sys@0.0.3-pre.1").rglob("Hacl_Hash_SHA2.c")))
    yield "HACL*", re.sub(r"(?m)^ \* ?", "", between(hacl, "MIT License", " */"))
    for library, file in [
        ("bzip2=1.0.8", "LICENSE"),
        ("libexpat=2.8.5", "COPYING"),
        ("libffi=3.5.2", "LICENSE"),
        ("liblzma=5.8.3", "COPYING.0BSD"),
        ("zstd=1.5.7", "LICENSE"),
    ]:
        yield library.split("=")[0], read(conda(library) / "info/licenses" / file)
    yield "SQLite", spdx("blessing")
    (emscripten,) = conda("emscripten=4.0.9").glob("lib/emscripten-*")
    yield "Emscripten", read(emscripten / "LICENSE")
    yield "musl", read(emscripten / "system/lib/libc/musl/COPYRIGHT")
    yield "LLVM's runtime libraries", read(emscripten / "system/lib/libcxx/LICENSE.TXT")
    yield "MiniLZ4", between(read(emscripten / "third_party/mini-lz4.js"), "Copyright", "====")
    for vendored in ["error-stack-parser@2.1.4", "stackframe@1.3.4"]:
        yield vendored.split("@")[0], read(npm(vendored) / "LICENSE")


def blockly(package: Path) -> Iterator[Entry]:
    sources = read(package / "blockly_compressed.js.map")
    holders = sorted(set(re.findall(r"Copyright \d{4} ([\w ]+)", sources)))
    yield f"Blockly (Copyright {' and '.join(holders)})", spdx("Apache-2.0")


def typst(package: Path) -> Iterator[Entry]:
    """Its wasm names the crates that can panic. Those that oddrow shares are in binary.txt."""
    yield "typst.ts, by Myriad-Dreamin", spdx("Apache-2.0")
    yield "Typst (the crates that it shares with oddrow are in oddrow's list)", spdx("Apache-2.0")
    wasm = read(package / "pkg/typst_ts_web_compiler_bg.wasm")
    named = set(re.findall(r"-[0-9a-f]{16}/([\w-]+?)-(\d+\.\d+\.\d+[^/]*)/src/", wasm))
    shared = {package["name"] for package in linked()}
    for name, version in sorted(named):
        if name not in shared:
            yield from crate_entries(crate(f"{name}@{version}"))


def chardetng(package: Path) -> Iterator[Entry]:
    """Its wasm names these two crates. Their notices are those of the versions in oddrow."""
    yield "chardetng-wasm", read(package / "LICENSE")
    for name in ["chardetng", "encoding_rs"]:
        yield from crate_entries(source(dependency(name)))


def officeparser(package: Path) -> Iterator[Entry]:
    """Its script holds its dependencies, less Tesseract, and stand-ins for Node's modules."""
    yield "officeParser", read(package / "LICENSE")
    yield "pdf.js, by the Mozilla Foundation", spdx("Apache-2.0")
    for bundled in [
        "@borewit/text-codec@1.0.0",
        "@jspm/core@2.1.0",
        "@tokenizer/inflate@0.6.1",
        "@xmldom/xmldom@0.9.12",
        "buffer@6.0.3",
        "debug@4.4.3",
        "fflate@0.8.4",
        "file-type@22.4.0",
        "ieee754@1.2.1",
        "ms@2.1.3",
        "strtok3@10.11.0",
        "token-types@6.2.2",
        "uint8array-extras@1.6.0",
    ]:
        (licence,) = (path for path in npm(bundled).iterdir() if LICENCE_FILE.search(path.name))
        yield bundled.rsplit("@", 1)[0], read(licence)


RUNTIMES: dict[str, Callable[[Path], Iterator[Entry]]] = {
    "blockly": blockly,
    "chardetng": chardetng,
    "officeparser": officeparser,
    "pyodide": pyodide,
    "typst": typst,
}


def runtime(name: str, spec: str, address: str) -> str:
    preface = f"The npm package {spec}, and what it bundles.\nIts source is at {address}"
    return document(preface, list(RUNTIMES[name](npm(spec))))


def document(preface: str, entries: list[Entry]) -> str:
    """Each distinct text once, under all that it covers. MIT texts differ only in their heads."""
    groups: dict[str, tuple[str, dict[str, dict[str, None]]]] = {}
    for covers, text in entries:
        text = "\n".join(line.rstrip() for line in text.lstrip("\ufeff").splitlines()).strip("\n")
        head, start, rest = text.partition(MIT_START)
        if start and len(head) < 400 and len(rest) < 1100:
            head = re.sub(r"(?im)^[#\s]*(the )?MIT Licen[cs]e( \(MIT\))?\s*$|^[-=]+$", "", head)
            text, head = start + rest, " ".join(head.split())
        else:
            head = ""
        _, heads = groups.setdefault(re.sub(r"\W+", "", text).lower(), (text, {}))
        heads.setdefault(head, {})[covers] = None

    def wrap(line: str, indent: str = "") -> str:
        return textwrap.fill(
            line, 100, subsequent_indent=indent, break_long_words=False, break_on_hyphens=False
        )

    parts = ["\n\n".join(map(wrap, preface.splitlines()))]
    for text, heads in groups.values():
        lines = [", ".join(names) + (f": {head}" if head else "") for head, names in heads.items()]
        parts += ["\n".join(["=" * 100, *(wrap(line, "    ") for line in lines), "-" * 100]), text]
    return "\n\n".join(parts) + "\n"


def stale_files() -> Iterator[tuple[Path, Callable[[], str]]]:
    """Each file that is out of date, and how to make it."""
    for name, make in [("binary", binary), ("fonts", fonts)]:
        path = ROOT / f"licences/{name}.txt"
        if not path.exists() or read(path) != make():
            yield path, make
    # A pinned package never changes, so its file stands until another version is pinned.
    for pinned in json.loads(read(ROOT / "src/runtimes/pinned.json")):
        name, spec = pinned["name"], f"{pinned['package']}@{pinned['version']}"
        path = ROOT / f"licences/{name}.txt"
        if name not in RUNTIMES:
            if not any(LICENCE_FILE.search(file) for file in pinned["licences"]):
                sys.exit(f"{spec} brings no licence file: add it to RUNTIMES in .ci/licences.py")
        elif not path.exists() or not read(path).startswith(f"The npm package {spec},"):
            yield path, partial(runtime, name, spec, pinned["source"])


def main() -> None:
    if sys.argv[1:] not in ([], ["--check"]):
        sys.exit(__doc__)
    for path, make in stale_files():
        if sys.argv[1:]:
            sys.exit(f"licences/{path.name} is out of date: run `python3 .ci/licences.py`")
        path.write_text(make(), encoding="utf-8")


if __name__ == "__main__":
    main()
