"""What tools/translate runs: makes or checks everything that follows from the game's words."""

import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import polib
from fontTools import subset
from fontTools.ttLib import TTFont

from extract import template

PO = Path("assets/po")
FONTS = Path("assets/fonts")
TEMPLATE = PO / "velvet-paws.pot"

# Each language's place in Noto's collections, its own name, and what a player is likely to type.
KANA = "".join(map(chr, [*range(0x3041, 0x3097), *range(0x3099, 0x3100)]))
SUBSETS = {"ja": (0, "日本語" + KANA), "zh_CN": (2, "简体中文")}
WEIGHTS = {"display": "NotoSansCJK-Bold.ttc", "text": "NotoSansCJK-Medium.ttc"}


def forms_of(entry: polib.POEntry) -> list[str]:
    return list(entry.msgstr_plural.values()) or [entry.msgstr]


def characters_of(catalogue: polib.POFile) -> set[str]:
    return {letter for entry in catalogue for form in forms_of(entry) for letter in form}


def characters_in(font: Path) -> set[str]:
    return set(map(chr, TTFont(font).getBestCmap())) if font.exists() else set()


def merged(path: Path, pot: polib.POFile) -> polib.POFile:
    """In the template's order. Its notes stay in, for a translator who has only this file."""
    old = polib.pofile(str(path))
    known = {(entry.msgctxt, entry.msgid): entry for entry in old}
    new = polib.POFile(wrapwidth=0)
    new.header, new.metadata = old.header, old.metadata
    forms = int(re.findall(r"nplurals=(\d)", old.metadata["Plural-Forms"])[0])
    for source in pot:
        blank = {form: "" for form in range(forms)} if source.msgid_plural else {}
        entry = known.get((source.msgctxt, source.msgid)) or polib.POEntry(
            msgctxt=source.msgctxt, msgid=source.msgid, msgstr_plural=blank
        )
        entry.flags = ["fuzzy"] * entry.fuzzy + source.flags
        entry.msgid_plural, entry.comment = source.msgid_plural, source.comment
        new.append(entry)
    return new


def desktop_entry(path: Path, catalogues: dict[str, polib.POFile]) -> str:
    lines = []
    for line in path.read_text().splitlines():
        key, _, value = line.partition("=")
        if not re.fullmatch(r"\w+\[\w+\]", key):
            lines.append(line)
        for code, catalogue in catalogues.items():
            entry = catalogue.find(value, msgctxt="desktop")
            if entry and entry.translated() and "[" not in key:
                lines.append(f"{key}[{code}]={entry.msgstr}")
    return "\n".join(lines) + "\n"


def cut_fonts(code: str, catalogue: polib.POFile) -> None:
    number, extras = SUBSETS[code]
    wanted = (characters_of(catalogue) | set(extras)) - characters_in(FONTS / "display.ttf")
    for typeface, source in WEIGHTS.items():
        path = FONTS / f"{code}-{typeface}.otf"
        if characters_in(path) != wanted:
            font = TTFont(next(Path("/usr/share/fonts").rglob(source)), fontNumber=number)
            cutter = subset.Subsetter(subset.Options(layout_features=[], hinting=False))
            cutter.populate(text="".join(wanted))
            cutter.subset(font)
            font.save(path)


def faults_of(code: str, catalogue: polib.POFile) -> Iterator[str]:
    path = PO / f"{code}.po"
    for entry in catalogue:
        if not entry.translated():
            yield f"{path}: no translation of {entry.msgid!r}"
    checked = subprocess.run(["msgfmt", "--check-format", "-o-", path], capture_output=True)
    yield from checked.stderr.decode().splitlines()
    latin = characters_in(FONTS / "display.ttf") | characters_in(FONTS / "text.ttf")
    for typeface in WEIGHTS:
        own = characters_in(FONTS / f"{code}-{typeface}.otf")
        if missing := characters_of(catalogue) - latin - own:
            yield f"{path}: the {typeface} fonts lack {''.join(sorted(missing))}"
    rows = [entry.msgstr for entry in catalogue if entry.msgctxt == "clipboard"]
    if len(set(rows)) < len(rows):
        yield f"{path}: two rows of the clipboard have one name"


def main(only_check: bool) -> int:
    pot = template()
    catalogues = {path.stem: merged(path, pot) for path in sorted(PO.glob("*.po"))}
    texts = {PO / f"{code}.po": str(catalogue) for code, catalogue in catalogues.items()}
    texts[TEMPLATE] = str(pot)
    for path in Path("packaging/linux").glob("*.desktop"):
        texts[path] = desktop_entry(path, catalogues)
    stale = [path for path in texts if not path.exists() or path.read_text() != texts[path]]
    faults = [f"{path} is out of date: run tools/translate" for path in stale if only_check]
    if not only_check:
        for path in stale:
            path.write_text(texts[path])
        for code in SUBSETS.keys() & catalogues.keys():
            cut_fonts(code, catalogues[code])
    for code, catalogue in catalogues.items():
        faults += faults_of(code, catalogue)
    print(*faults, sep="\n", end="\n" * bool(faults), file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] == ["--check"]))
