"""Prints catalogues.js: the translations of what the web page says before the game can."""

import json
from pathlib import Path

import polib

from extract import page_entries


def translations(path: Path, wanted: set[str]) -> dict[str, str]:
    entries = polib.pofile(str(path)).translated_entries()
    plain = [entry for entry in entries if not entry.msgctxt]
    return {entry.msgid: entry.msgstr for entry in plain if entry.msgid in wanted}


if __name__ == "__main__":
    english = {entry.msgid for entry in page_entries()}
    paths = sorted(Path("assets/po").glob("*.po"))
    catalogues = {path.stem.partition("_")[0]: translations(path, english) for path in paths}
    print(f"export default {json.dumps(catalogues)};")
