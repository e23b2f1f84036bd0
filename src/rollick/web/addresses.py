"""Where the server listens, and the addresses by which people reach it."""

import errno
import ipaddress
import re
import socket
import sys
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

import ifaddr

from rollick.core.errors import BadInput
from rollick.core.files import trouble
from rollick.core.text import quoted
from rollick.web.sites import Hosts, Site, read_site

_VIRTUAL = (
    "docker",
    "br-",
    "bridge",
    "veth",
    "vir",
    "vbox",
    "vmnet",
    "vmware",
    "tun",
    "utun",
    "wg",
)
_STALLED_MILLISECONDS = 60_000
_IN_USE = (errno.EADDRINUSE, 10048)  # the second is Windows's own


@dataclass(frozen=True)
class Reach:
    local: str  # for this machine's browser
    shared: tuple[str, ...]  # for other devices on this network, the likeliest first
    hosts: Hosts

    @property
    def public(self) -> tuple[str, ...]:
        """Through a proxy: what was allowed as a whole address, and not only as a name."""
        return tuple(site.url for site in self.hosts.given if site.scheme)


def listen(host: str, port: int) -> socket.socket:
    try:
        found = socket.getaddrinfo(host.strip("[]"), port, type=socket.SOCK_STREAM)
        family, kind, protocol, _, address = min(found, key=lambda one: one[0] != socket.AF_INET)
        both = address[0] == "::" and socket.has_dualstack_ipv6()
        made = socket.create_server(address, family=family, backlog=2048, dualstack_ipv6=both)
    except (socket.gaierror, UnicodeError):
        raise BadInput(f"{quoted(host)} is not an address or a name of this machine.") from None
    except OSError as error:
        if error.errno in _IN_USE:
            raise BadInput(
                f"Port {port} is in use. Stop what is using it, or choose another with --port."
            ) from None
        cause = trouble(error).partition(" (")[0]
        raise BadInput(f"Cannot listen on {quoted(host)}, port {port}: {cause}.") from None
    # asyncio turns Nagle's delay off only on sockets that name TCP as their protocol.
    listener = socket.socket(family, kind, protocol, made.detach())
    if sys.platform == "linux":
        # Uvicorn closes a socket only after its buffer drains, so let the kernel end a stalled one.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _STALLED_MILLISECONDS)
    return listener


def _allowed_site(typed: str) -> Site:
    """What --allow-host was given."""
    text = typed
    with suppress(ValueError):
        text = f"[{ipaddress.IPv6Address(typed)}]"
    name = re.split("[:/]", text.split("://")[-1])[0]
    if not name.isascii():
        with suppress(UnicodeError):  # browsers send an international name in ASCII
            text = text.replace(name, name.encode("idna").decode(), 1)
    site = read_site(text)
    if site is None:
        raise BadInput(
            "--allow-host takes a name or an address, such as games.example,"
            f" games.example:8443 or https://example.org/games/, not {quoted(typed)}."
        )
    return site


def reach_of(host: str, bound: str, port: int, allowed: Iterable[str] = ()) -> Reach:
    """How to reach a server that was asked for `host`, and is bound to the address `bound`."""
    address = ipaddress.ip_address(bound)
    names = {host.lower().strip("[]")}
    given = tuple(map(_allowed_site, allowed))
    if address.is_loopback:
        return Reach(_url(bound, port), (), Hosts(frozenset(names), given=given))
    machine = socket.gethostname().lower()
    hosts = Hosts(frozenset({*names, machine, f"{machine.partition('.')[0]}.local"}), True, given)
    if address.is_unspecified:
        shared = tuple(_url(each, port) for each in lan_addresses())
        return Reach(_url("127.0.0.1", port), shared, hosts)
    return Reach(_url(bound, port), (_url(bound, port),), hosts)


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, read from its adapters with no packet sent. Best first."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        virtual = name.startswith(_VIRTUAL) or "virtual" in name
        for ip in adapter.ips:
            if isinstance(ip.ip, str):
                address = ipaddress.ip_address(ip.ip)
                if not (address.is_loopback or address.is_link_local):
                    home = ip.ip.startswith("192.168.")
                    ranked.append((virtual, not address.is_private, not home, ip.ip))
    return [entry[-1] for entry in sorted(ranked)]


def _url(address: str, port: int) -> str:
    return f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}"
