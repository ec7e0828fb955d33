"""Releases of SDL2_image differ on an id that is used twice, or before it is defined."""

import re
from pathlib import Path

ART = Path(__file__).parents[2] / "assets/art"


def test_each_id_is_defined_once_and_before_it_is_used():
    drawings = sorted(ART.rglob("*.svg"))
    assert drawings
    for path in drawings:
        defined = set()
        for name, used in re.findall(r'\sid="([^"]+)"|(?:url\(|href=")#([^)"]+)', path.read_text()):
            assert name not in defined, path
            assert name or used in defined, path
            defined |= {name} - {""}
