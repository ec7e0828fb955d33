import json
import subprocess
from pathlib import Path
from typing import Any, TextIO

Line = dict[str, Any]


class Sim:
    """velvet-sim, run in an empty folder that is also its home."""

    def __init__(self, program: Path, folder: Path) -> None:
        self.program = program
        self.folder = folder
        self.environment = {"HOME": str(folder)}

    def run(self, *arguments: object,
            stdout: "int | TextIO" = subprocess.PIPE) -> "subprocess.CompletedProcess[str]":
        return subprocess.run([str(word) for word in (self.program, *arguments)], cwd=self.folder,
                              env=self.environment, stdout=stdout, stderr=subprocess.PIPE,
                              text=True, timeout=120)

    def output(self, *arguments: object) -> str:
        result = self.run(*arguments)
        assert (result.returncode, result.stderr) == (0, "")
        return result.stdout

    def json(self, *arguments: object) -> list[Line]:
        return [json.loads(line) for line in self.output(*arguments).splitlines()]
