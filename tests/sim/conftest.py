import json
import os
import subprocess
from pathlib import Path

import pytest


class Sim:
    """velvet-sim, run in an empty folder that is also its home."""

    def __init__(self, folder: Path):
        self.program = Path(os.environ["VELVET_SIM"])
        self.folder = folder
        self.environment = {"HOME": str(folder)}

    def run(self, *arguments, stdout=subprocess.PIPE):
        return subprocess.run([self.program, *map(str, arguments)], cwd=self.folder, text=True,
                              env=self.environment, stdout=stdout, stderr=subprocess.PIPE,
                              timeout=120)

    def output(self, *arguments):
        result = self.run(*arguments)
        assert (result.returncode, result.stderr) == (0, "")
        return result.stdout

    def json(self, *arguments):
        return [json.loads(line) for line in self.output(*arguments).splitlines()]


@pytest.fixture
def sim(tmp_path):
    return Sim(tmp_path)
