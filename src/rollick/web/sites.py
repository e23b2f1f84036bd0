"""The addresses that are this server's own, and which of them a visitor came by."""

import ipaddress
import re
from dataclasses import dataclass, replace
from urllib.parse import quote

from starlette.datastructures import Headers

_SITE = re.compile(
    r"""(?:(?P<scheme>https?)://)?
    (?:\[(?P<ipv6>[0-9a-f:.]+)\]|(?P<name>[\w-]+(?:\.[\w-]+)*)\.?)
    (?::(?P<port>\d{1,5}))?
    (?P<folder>/.*)?""",
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
_FOLDER = re.compile(r"(?:/(?!\.\.?(?:/|$))[\w.~%+@-]+)*")
_USUAL_PORTS = {"http": 80, "https": 443}


@dataclass(frozen=True)
class Site:
    """`https://name:8443/folder`, or as much of that as is known."""

    name: str
    scheme: str | None = None
    port: int | None = None
    folder: str = ""  # with no slash at its end

    @property
    def host(self) -> str:
        name = f"[{self.name}]" if ":" in self.name else self.name
        usual = self.port in (None, _USUAL_PORTS.get(self.scheme or ""))
        return name if usual else f"{name}:{self.port}"

    @property
    def url(self) -> str:
        return f"{self.scheme or 'http'}://{self.host}{self.folder}"

    @property
    def origins(self) -> set[str]:
        """As a browser writes them. There are two if the scheme is not known."""
        schemes = [self.scheme] if self.scheme else _USUAL_PORTS
        return {replace(self, scheme=scheme, folder="").url for scheme in schemes}

    @property
    def is_local(self) -> bool:
        address = _ip_address(self.name)
        return address.is_loopback if address else self.name == "localhost"


def read_site(text: str) -> Site | None:
    """None if it is no address of a site."""
    found = _SITE.fullmatch(text)
    if not found or (found["ipv6"] and not _ip_address(found["ipv6"])):
        return None
    port = int(found["port"]) if found["port"] else None
    folder = _read_folder(found["folder"] or "")
    if folder is None or (port is not None and not 0 < port < 2**16):
        return None
    scheme = found["scheme"].lower() if found["scheme"] else None
    return Site((found["ipv6"] or found["name"]).lower(), scheme, port, folder)


@dataclass(frozen=True)
class Hosts:
    """The names that the server answers to. Any other may be a rebound DNS name.

    Whoever sends a forwarded header may have made it up. So a forwarded name counts only if it is
    allowed anyway, and the other headers change nothing but the addresses in the sender's answer.
    """

    names: frozenset[str] = frozenset()  # this machine's own
    any_address: bool = False  # a bare IP address cannot be rebound, so any is safe on a network
    given: tuple[Site, ...] = ()  # with --allow-host

    def allow(self, header: str) -> bool:
        return self._site_named(header) is not None

    def origins(self, headers: Headers) -> set[str]:
        """Where a page of ours may be, if it sent this request. A proxy may have changed Host."""
        named = self._sites_named(headers)
        # A visitor who named a port came by it. What is on the name's other ports is not ours.
        exact = {site.name for site in named if site.port}
        given = [site for site in self.given if site.scheme or site.name not in exact]
        return {origin for site in (*named, *given) for origin in site.origins}

    def site_of(self, headers: Headers) -> Site:
        """The address in the browser of a visitor whose Host is allowed, as far as is known."""
        site = self._sites_named(headers)[0]
        scheme = _first(headers, "x-forwarded-proto").lower()
        if site.is_local:
            site = self._behind_proxy(headers) or site
        elif known := [given for given in self.given if given.name == site.name]:
            same = [given for given in known if given.host == site.host]
            # Some proxies leave the port out.
            site = (same or ([site] if site.port else known))[0]
        return replace(
            site,
            scheme=site.scheme or (scheme if scheme in _USUAL_PORTS else None),
            folder=_read_folder(_first(headers, "x-forwarded-prefix")) or site.folder,
        )

    def _behind_proxy(self, headers: Headers) -> Site | None:
        """Where a visitor is, if a proxy has put this machine's own address in Host."""
        referer = headers.get("referer", "")
        for site in self.given:
            for origin in site.origins:
                if referer.startswith(f"{origin}{site.folder}/"):
                    return replace(site, scheme=origin.partition(":")[0])
        if not (self.given and ("x-forwarded-proto" in headers or "x-forwarded-for" in headers)):
            return None
        # A wrong guess at the folder would leave the page without its scripts.
        return self.given[0] if len(self.given) == 1 else replace(self.given[0], folder="")

    def _sites_named(self, headers: Headers) -> list[Site]:
        named = (_first(headers, "x-forwarded-host"), headers.get("host", ""))
        return [site for header in named if (site := self._site_named(header))]

    def _site_named(self, header: str) -> Site | None:
        site = None if "/" in header else read_site(header)
        if site is None:
            return None
        known = site.name in self.names or any(site.name == given.name for given in self.given)
        anywhere = self.any_address and _ip_address(site.name)
        return site if known or site.is_local or anywhere else None


def _read_folder(path: str) -> str | None:
    folder = quote(path.rstrip("/"), safe="/%+@?# ", errors="replace")
    return folder if _FOLDER.fullmatch(folder) else None


def _first(headers: Headers, name: str) -> str:
    """Each proxy in a chain may add a value. The first is the one nearest to the visitor."""
    return headers.get(name, "").partition(",")[0].strip()


def _ip_address(name: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(name)
    except ValueError:
        return None
