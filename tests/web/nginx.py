"""A real nginx on loopback, with the configuration that the manual gives."""

import re
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

from tests.web.browsers import installed
from tests.web.harness import PATIENCE, until

MANUAL = (Path(__file__).parents[2] / "docs" / "server.md").read_text("utf-8")
NAME = "games.localhost"  # loopback to a browser, and a name like any other to the server
USER, PASSWORD = "friends", "double six"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        return taken.getsockname()[1]


def documented_address(port):
    """What the manual gives to --allow-host."""
    address = re.search(r"^rollick serve --allow-host (\S+)$", MANUAL, re.MULTILINE)[1]
    return address.replace("example.org", f"{NAME}:{port}")


@contextmanager
def running_nginx(folder, port, server_url, changes=()):
    """Only the names, ports and files differ from the manual's, and any `changes`: (old, new)."""
    program = installed("nginx", "/usr/sbin/nginx")
    site = re.search(r"```nginx\n(.*?)```", MANUAL, re.DOTALL)[1]
    for old, new in (
        *changes,
        ("listen 443", f"listen 127.0.0.1:{port}"),
        ("example.org", NAME),
        ("/etc/nginx", str(folder)),
        ("http://127.0.0.1:8000", server_url),
    ):
        assert old in site
        site = site.replace(old, new)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; error_log stderr;"
        f" events {{}} http {{ {scratch}\n{site} }}"
    )
    (folder / "rollick.passwords").write_text(f"{USER}:{{PLAIN}}{PASSWORD}\n")
    _sign_certificate(folder)
    with subprocess.Popen([program, "-p", folder, "-c", folder / "nginx.conf"]) as process:
        try:
            until(lambda: (folder / "pid").exists() or process.poll() is not None)
            assert process.poll() is None, "nginx did not start."
            yield
        finally:
            process.kill()


def _sign_certificate(folder):
    options = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes"
    files = "-keyout rollick.key -out rollick.crt"
    command = [installed("openssl"), *f"{options} {files} -subj /CN={NAME}".split()]
    subprocess.run(command, cwd=folder, check=True, capture_output=True, timeout=PATIENCE)
