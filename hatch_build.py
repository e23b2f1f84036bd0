"""Compiles the engine with mypyc when ROLLICK_COMPILE=1. Otherwise the wheel is pure Python."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# The modules that run on every move. Files, messages and solvers stay as they are.
COMPILED = {
    "core": "state draws game playout bots",
    "games/opoly/rules": "state",
    "games/yahtzee/rules": "scoring moves card duel state",
    "games/yahtzee/bots": "*",
    "games/monopoly/rules": "board house_rules layout moves pieces table state",
    "games/monopoly/rules/rulebook": "*",
    "games/monopoly/bots": "*",
}

SETUP = """
from mypyc.build import mypycify
from setuptools import setup

flags = ["--ignore-missing-imports", "--follow-imports=silent"]
extensions = mypycify(flags + {modules}, group_name="rollick._engine", debug_level="0")
setup(name="rollick", packages=[], ext_modules=extensions)
"""

NOT_COMPILED = (
    "The engine could not be compiled, for the reason above. It needs a C compiler and Python's"
    " headers: on Debian or Ubuntu, `sudo apt install gcc python3-dev`; on macOS,"
    " `xcode-select --install`. Without them Rollick plays the same games, only slower."
)


def wanted() -> bool:
    return os.environ.get("ROLLICK_COMPILE") == "1"


def engine_modules(package: Path) -> list[str]:
    return [
        path.relative_to(package.parent).as_posix()
        for folder, names in COMPILED.items()
        for name in names.split()
        for path in sorted((package / folder).glob(f"{name}.py"))
        if path.stem != "__init__"
    ]


class CompileHook(BuildHookInterface):
    scratch: Path | None = None

    def dependencies(self) -> list[str]:
        return ["mypy>=2.0", "setuptools>=80", "msgspec", "numpy"] if wanted() else []

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if not wanted() or version == "editable":
            return
        # Built in a copy, so that no extension is left in the checkout to shadow its source.
        self.scratch = Path(tempfile.mkdtemp(prefix="rollick-build-"))
        package = shutil.copytree(Path(self.root, "src/rollick"), self.scratch / "rollick")
        (self.scratch / "setup.py").write_text(SETUP.format(modules=engine_modules(package)))
        build = [sys.executable, "setup.py", "--quiet", "build_ext", "--build-lib", "built"]
        if subprocess.run(build, cwd=self.scratch, check=False).returncode:
            shutil.rmtree(self.scratch)
            sys.exit(NOT_COMPILED)
        built = self.scratch / "built"
        for extension in built.rglob("*"):
            if extension.is_file():
                build_data["force_include"][str(extension)] = str(extension.relative_to(built))
        build_data.update(pure_python=False, infer_tag=True)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if self.scratch:
            shutil.rmtree(self.scratch)
