"""Gathers all that a player reads, from the code and the assets, into a gettext template."""

import re
import subprocess
from collections.abc import Iterator
from pathlib import Path

import polib

SCREEN_KEYWORDS = """phrase plural:1,2 translated translated_as:1c,2 MARKED MARKED_PLURAL:1,2
    text_format:3 words say:2 counted:1,2 prose_say:2 say_count:2,3
    say_seconds:2,3 say_share:2""".split()
MESSAGE_KEYWORDS = ["error_set:2", "MESSAGE", "database_refuse:3"]

# Their errors go only to standard error: bad usage, or a fault in the game's own files.
NOT_SHOWN = re.compile(
    r"src/(sim|sound|render|view)/|src/game/|src/platform/(window|audio|subsys)|command_line"
    r"|src/content/(nights/|plan_|asset_f|awards|guests|banter|lessons|rivals|faces|catalogue)"
    r"|src/content/game_d|outputs|src/core/catalogue|bots/|replay/proof"
)

# What the system says, in its own English, of a file that cannot be used.
SYSTEM_MESSAGES = [
    "No such file or directory",
    "Permission denied",
    "No space left on device",
    "Read-only file system",
    "Is a directory",
    "Not a directory",
]

CLIPBOARD_NOTE = "On the clipboard: at most 12 letters, and unlike every other row at a glance."

# For each kind of file: the keys that hold words, and what a translator should know of them.
ASSETS = [
    ("data/attributes.ini", ".*", CLIPBOARD_NOTE),
    ("data/*lessons.ini", "title|text", "The tutorial."),
    ("data/awards.ini", "name|about|hat|outfit|sign|floor|record", "An award. Names are puns."),
    ("data/banter.ini", ".*", "A cat's speech bubble. Any joke that suits the moment will do."),
    ("data/cards.ini", "name|quip|family", "A card of the Residency. Names and quips are jokes."),
    ("data/guests.ini", "name|line", "A cat in the guest book. Names and lines are jokes."),
    ("data/rivals.ini", "name|boast", "One of the house's cats."),
    ("rules/house/*.ini", "name|about|quip", "House rules that come with the game."),
    ("nights/*.ini", ".*", "The Tour's story."),
]
STORY_SECTIONS = "before|after|ending|venues|headliners|regulars|cast|card"


def from_code(keywords: list[str], files: list[Path]) -> polib.POFile:
    command = ["xgettext", "--from-code=UTF-8", "--add-comments=Translators:", "-k", "-o-"]
    command += [f"--keyword={keyword}" for keyword in keywords] + [str(file) for file in files]
    return polib.pofile(subprocess.run(command, check=True, capture_output=True, text=True).stdout)


def values_in(path: Path, keys: str) -> Iterator[tuple[str, str]]:
    """Each value that is words, after its section and key."""
    section = ""
    for line in path.read_text().splitlines():
        line = re.sub(r"(^|\s+);.*", "", line).strip()
        key, _, value = (part.strip() for part in line.partition("="))
        if line.startswith("["):
            section = line.strip("[]")
        elif path.parent.name == "nights" and not re.fullmatch(STORY_SECTIONS, section):
            continue
        elif re.fullmatch(keys, key) and re.search("[A-Za-z]", value) and key != "condition":
            value = value.partition(":")[0] if section == "cast" else value
            yield f"[{section}] {key}", value.capitalize() if key == "family" else value


def asset_entries() -> Iterator[polib.POEntry]:
    for pattern, keys, note in ASSETS:
        for path in sorted(Path("assets").glob(pattern)):
            for place, value in values_in(path, keys):
                yield polib.POEntry(
                    msgctxt="clipboard" if note == CLIPBOARD_NOTE else "asset",
                    msgid=value,
                    comment=f"{note} {place}",
                    occurrences=[(str(path), "")],
                )


def desktop_entries() -> Iterator[polib.POEntry]:
    for path in sorted(Path("packaging/linux").glob("*.desktop")):
        for key, value in re.findall(r"(?m)^(GenericName|Comment|Keywords)=(.*)", path.read_text()):
            yield polib.POEntry(
                msgctxt="desktop", msgid=value, comment=key, occurrences=[(str(path), "")]
            )


def code_entries() -> Iterator[polib.POEntry]:
    sources = sorted(Path("src").rglob("*.[ch]"))
    shown = [path for path in sources if not NOT_SHOWN.search(str(path))]
    messages = list(from_code(MESSAGE_KEYWORDS, shown))
    messages += [polib.POEntry(msgid=text) for text in SYSTEM_MESSAGES]
    for entry in messages:
        entry.msgctxt = "message"
    for entry in list(from_code(SCREEN_KEYWORDS, sources)) + messages:
        is_format = "%" in entry.msgid + entry.msgid_plural
        entry.flags = ["c-format"] if is_format else []
        entry.comment = entry.comment.removeprefix("Translators: ")
        # Line numbers would make the template stale at every edit.
        entry.occurrences = sorted({(path, "") for path, _ in entry.occurrences})
        if entry.comment or re.search("[A-Za-z]{2}", re.sub(r"%[-+\d.*lz]*\w", "", entry.msgid)):
            yield entry


def page_entries() -> Iterator[polib.POEntry]:
    for entry in from_code(["translated"], sorted(Path("packaging/web").glob("*.js"))):
        entry.occurrences = sorted({(path, "") for path, _ in entry.occurrences})
        yield entry


def template() -> polib.POFile:
    pot = polib.POFile(wrapwidth=0)
    pot.header = "Velvet Paws. tools/translate makes this file; docs/translating.md explains it."
    pot.metadata = {
        "Project-Id-Version": "Velvet Paws",
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": "nplurals=2; plural=(n != 1);",
    }
    entries: dict[tuple[str | None, str], polib.POEntry] = {}
    for entry in [*code_entries(), *asset_entries(), *desktop_entries(), *page_entries()]:
        entries.setdefault((entry.msgctxt, entry.msgid), entry)
    pot.extend(entries.values())
    return pot
