"""Calling the command inside the test's own process, which saves starting one."""

import io
import json
from contextlib import chdir, nullcontext, redirect_stderr, redirect_stdout
from types import SimpleNamespace
from unittest import mock

import pytest

from rollick.cli import main
from tests.cli.running import typed


def piped_in(keys):
    return mock.patch("sys.stdin", io.TextIOWrapper(io.BytesIO(typed(keys)), "utf-8"))


def run(*arguments, keys=None, status=0, cwd="."):
    """Call `rollick ARGUMENTS`, with any `keys` piped in, and check its status."""
    out, err = io.StringIO(), io.StringIO()
    with (
        chdir(cwd),
        nullcontext() if keys is None else piped_in(keys),
        redirect_stdout(out),
        redirect_stderr(err),
        pytest.raises(SystemExit) as end,
    ):
        main([str(argument) for argument in arguments])
    assert "Traceback" not in err.getvalue(), err.getvalue()
    assert end.value.code == status, err.getvalue()
    return SimpleNamespace(stdout=out.getvalue(), stderr=err.getvalue())


def run_json(*arguments, **options):
    return json.loads(run(*arguments, "--json", **options).stdout)


def refusal(*arguments, **options):
    return run(*arguments, status=2, **options).stderr
