"""The newest libraries draw what the system's draw."""

import os
import subprocess
from pathlib import Path

from PIL import Image, ImageChops

# Letters may differ at their edges, so the pictures are compared by the mean colours of blocks.
BLOCK = 16
LEEWAY = 12  # of 255, in any channel of any block


def blocks_of(path):
    return Image.open(path).convert("RGB").reduce(BLOCK)


def distance(one, other):
    difference = ImageChops.difference(blocks_of(one), blocks_of(other))
    return max(most for _, most in difference.getextrema())


def test_every_look_at_every_zone(tmp_path):
    builds = {name: Path(os.environ[f"{name.upper()}_BUILD"]) for name in ("system", "newest")}
    for name, build in builds.items():
        subprocess.run([build / "velvet-sheets", tmp_path / name, "looks"], check=True)
    pictures = sorted((tmp_path / "system").iterdir())
    assert len({path.read_bytes() for path in pictures}) == 30
    distances = {path.name: distance(path, tmp_path / "newest" / path.name) for path in pictures}
    assert {name: far for name, far in distances.items() if far > LEEWAY} == {}, f"see {tmp_path}"
