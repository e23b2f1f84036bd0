"""`rollick serve`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rollick.core.errors import BadInput
from rollick.core.files import shown
from rollick.terminal.output import is_terminal, speaks_unicode

if TYPE_CHECKING:
    from rollick.web.addresses import Reach


def serve(
    host: Annotated[
        str | None, typer.Option(help="The address to listen on. By default, this machine only.")
    ] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    lan: Annotated[
        bool, typer.Option("--lan", help="Let phones and laptops on this network join.")
    ] = False,
    allow_host: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME",
            help="Another name to answer to, or a proxy's address: https://example.org/games/.",
        ),
    ] = None,
) -> None:
    """Host games in the browser. Every move is saved, and games outlive the server."""
    from rollick.web import addresses, server
    from rollick.web.store import Store

    if lan and host:
        raise BadInput("--lan listens on every address, so give either it or --host.")
    host = "0.0.0.0" if lan else host or "127.0.0.1"
    database = server.database_path()
    with addresses.listen(host, port) as listener:
        bound, port = listener.getsockname()[:2]
        reach = addresses.reach_of(host, bound, port, allow_host or ())
        server.run(Store(database), listener, reach, lambda: _announce(reach, database))


def _announce(reach: "Reach", database: Path) -> None:
    print(f"Rollick is ready at {reach.local}")
    if reach.public:
        print(f"Through your proxy, it is at {' or '.join(f'{url}/' for url in reach.public)}")
    if reach.shared:
        print(f"Friends on this network can join at {' or '.join(reach.shared)}")
        _print_qr_code(reach.shared[0])
    elif reach.hosts.any_address:
        print("This machine seems to be on no network. Join one, and start again.")
    elif not reach.public:
        print("Only this machine can connect. To let phones join, start with --lan.")
    print(f"Games are kept in {shown(database)}. Press Ctrl+C to stop.", flush=True)


def _print_qr_code(link: str) -> None:
    import segno

    if speaks_unicode(sys.stdout):
        segno.make(link).terminal(sys.stdout, compact=True, border=2)
    elif is_terminal(sys.stdout):
        segno.make(link).terminal(sys.stdout, border=2)
