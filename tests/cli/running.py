"""Running the real command, as a user's shell would. Where that is not the point, see calling."""

import json
import os
import subprocess
import sys

COMMAND = [sys.executable, "-m", "rollick"]


def typed(keys):
    """Lines, or bytes, as they come down a pipe."""
    return keys if isinstance(keys, bytes) else "".join(f"{key}\n" for key in keys).encode()


def run(*arguments, keys=(), status=0, env=None, **options):
    """Run `rollick ARGUMENTS`, with `keys` piped in, and check its status."""
    result = subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=typed(keys),
        capture_output=True,
        env={**os.environ, "PYTHONUTF8": "1", **(env or {})},
        timeout=300,
        **options,
    )
    result.stdout, result.stderr = (
        stream.decode().replace("\r\n", "\n") for stream in (result.stdout, result.stderr)
    )
    assert "Traceback" not in result.stderr, result.stderr
    assert result.returncode == status, f"{result.returncode}: {result.stderr}"
    return result


def run_json(*arguments, **options):
    """The one document that `rollick ARGUMENTS --json` prints."""
    return json.loads(run(*arguments, "--json", **options).stdout)


def refusal(*arguments, **options):
    """The message of a command that must exit with status 2."""
    return run(*arguments, status=2, **options).stderr
