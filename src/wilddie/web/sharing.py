"""Letting other machines connect. Until this is on, nothing listens where they could."""

import asyncio
import ipaddress
import re
import socket
from collections.abc import Callable
from contextlib import suppress

import ifaddr
import uvicorn
from nicegui import background_tasks

from wilddie.campaign.campaign import Campaign
from wilddie.errors import BadInput
from wilddie.web.listening import HOME, listen, url_for

WARNING = "This is plain HTTP, meant for a home network: anyone on it could read what is sent."

_SETTING = "shared at"
# Linux and macOS name an interface by its kind, and Windows by its driver's description.
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|vme?net|vbox|u?tun|tap|wg|zt)"
    r"|virtual|vmware|vpn|wireguard|zerotier",
    re.IGNORECASE,
)


class Sharing:
    """A `--host` that others can reach shares from the start. Else it takes a second socket."""

    def __init__(self, campaign: Campaign, listener: socket.socket, preferred: str) -> None:
        self._campaign = campaign
        self._preferred = preferred
        self._host, self._port = listener.getsockname()[:2]
        self._server: uvicorn.Server | None = None
        self._stop: Callable[[], object] = lambda: None
        self.address = "" if self._host in HOME else next(iter(self.addresses()), "127.0.0.1")

    @property
    def on(self) -> bool:
        return bool(self.address)

    @property
    def url(self) -> str:
        return url_for(self.address, self._port)

    def addresses(self) -> list[str]:
        """Where it could share, likeliest first."""
        if self._host not in HOME and not ipaddress.ip_address(self._host).is_unspecified:
            return [self._host]
        return [self._preferred] if self._preferred else network_addresses()

    def start(self, server: uvicorn.Server) -> None:
        """Share again if the campaign was shared, and this machine is on the same network."""
        self._server = server
        address = self._campaign.setting(_SETTING)
        if not self.on and address in self.addresses():
            with suppress(BadInput):
                self._open(address)

    def turn_on(self, address: str = "") -> None:
        addresses = self.addresses()
        if not addresses:
            hint = "Join the home network, or name an address with --share-at."
            raise BadInput("this machine has no address on a home network", hint=hint)
        address = address if address in addresses else addresses[0]
        if address != self.address:
            self._open(address)
        self.keep()

    def turn_off(self) -> None:
        self._close()
        self.keep()

    def keep(self) -> None:
        self._campaign.changed()
        self._campaign.set_setting(_SETTING, self.address or None)

    def _open(self, address: str) -> None:
        if self._host in HOME:
            listener = listen(address, self._port)
            self._close()
            task = background_tasks.create(self._serve(listener), name="sharing")
            self._stop = task.cancel
        self.address = address

    async def _serve(self, listener: socket.socket) -> None:
        assert self._server is not None
        server, loop = self._server, asyncio.get_running_loop()

        def protocol() -> asyncio.Protocol:
            return server.config.http_protocol_class(  # type: ignore[call-arg]
                config=server.config, server_state=server.server_state, app_state={}
            )

        accepting = await loop.create_server(protocol, sock=listener)
        try:
            await asyncio.Future()
        finally:
            accepting.close()

    def _close(self) -> None:
        self._stop()
        self.address = ""
        for connection in list(self._server.server_state.connections if self._server else []):
            here = connection.transport.get_extra_info("sockname")[0]
            there = (connection.transport.get_extra_info("peername") or [""])[0]
            second_socket = self._host in HOME and here != self._host
            if second_socket or there not in (here, *HOME):
                connection.transport.abort()


def network_addresses() -> list[str]:
    """This machine's private IPv4 addresses, read from its interfaces."""
    found = []
    for adapter in ifaddr.get_adapters():
        virtual = bool(_VIRTUAL.search(adapter.nice_name))
        for text in (ip.ip for ip in adapter.ips if isinstance(ip.ip, str)):
            address = ipaddress.ip_address(text)
            if address.is_private and not (address.is_loopback or address.is_link_local):
                found.append((virtual, not text.startswith("192.168."), text))
    return [text for _, _, text in sorted(found)]
