import os
from pathlib import Path

import pytest

pytest.register_assert_rewrite("sim")

from sim import Sim  # noqa: E402


@pytest.fixture
def sim(tmp_path: Path) -> Sim:
    return Sim(Path(os.environ["VELVET_SIM"]), tmp_path)
