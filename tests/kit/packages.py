"""Games in packages of their own: the example, really installed, and ones written on the spot."""

import itertools
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from rollick import plugins

PIG = Path(__file__).parents[2] / "examples" / "pig"
PIG_SOURCE = (PIG / "rollick_pig.py").read_text(encoding="utf-8")
BUILD = "from setuptools.build_meta import build_wheel; build_wheel('dist')"
_TIMES = itertools.count(step=10**9)


@pytest.fixture(scope="session")
def installed_pig(tmp_path_factory):
    """A folder for PYTHONPATH, with the example's wheel unpacked in it as an installer would."""
    scratch = tmp_path_factory.mktemp("pig")
    source = shutil.copytree(PIG, scratch / "source", ignore=shutil.ignore_patterns("build"))
    subprocess.run([sys.executable, "-c", BUILD], cwd=source, check=True, capture_output=True)
    with zipfile.ZipFile(next(source.glob("dist/*.whl"))) as wheel:
        wheel.extractall(scratch / "site")
    return scratch / "site"


class Site:
    """A folder of packages that this process, and those that it starts, can see."""

    def __init__(self, folder):
        self.folder = folder
        self.modules = set()

    def install(self, source, *, name="pig", package="my-pig", target="PIG"):
        module = package.replace("-", "_")
        (self.folder / f"{module}.py").write_text(source, encoding="utf-8")
        info = self.folder / f"{module}-1.0.dist-info"
        info.mkdir(exist_ok=True)
        (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {package}\nVersion: 1.0\n")
        (info / "entry_points.txt").write_text(f"[rollick.games]\n{name} = {module}:{target}\n")
        self.modules.add(module)
        self.forget()
        return info

    def uninstall(self, package="my-pig"):
        shutil.rmtree(self.folder / f"{package.replace('-', '_')}-1.0.dist-info")
        self.forget()

    def forget(self):
        """As if this process had only just started."""
        plugins.offers.cache_clear()
        plugins._settled.clear()
        for module in self.modules:
            sys.modules.pop(module, None)
        sys.path_importer_cache.pop(str(self.folder), None)
        os.utime(self.folder, ns=(0, next(_TIMES)))  # importlib.metadata remembers a listing by it


@pytest.fixture
def site(tmp_path_factory, monkeypatch):
    packages = Site(tmp_path_factory.mktemp("site"))
    monkeypatch.syspath_prepend(packages.folder)
    monkeypatch.setenv("PYTHONPATH", str(packages.folder), prepend=os.pathsep)
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    packages.forget()
    yield packages
    packages.forget()


def pig_with(changes):
    """The example's source, with those fields of its Definition replaced."""
    return f"{PIG_SOURCE}\nfrom dataclasses import replace\nPIG = replace(PIG, {changes})\n"
