"""Other machines are played by other loopback addresses."""

import asyncio
import socket
from types import SimpleNamespace

import httpx
import pytest

from tests.browser import Server
from tests.campaign.toy.game import MODULE
from wilddie.web import brake, sharing

NAVIGATION = {"Sec-Fetch-Dest": "document", "Sec-Fetch-Site": "none"}


def can_bind(address):
    try:
        socket.create_server((address, 0)).close()
    except OSError:
        return False
    return True


pytestmark = pytest.mark.skipif(not can_bind("127.0.0.2"), reason="there is no 127.0.0.2")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shared")
    started = Server(folder, "--demo", "--host", "127.0.0.2", module=MODULE)
    yield started
    started.stop()


def machine(server, number):
    transport = httpx.HTTPTransport(local_address=f"127.0.0.{number}", verify=False)
    return httpx.Client(base_url=server.url, transport=transport, trust_env=False, timeout=30)


def test_another_machine_cannot_walk_in_as_the_gm(server):
    with machine(server, 3) as phone:
        phone.headers.update({**NAVIGATION, "Host": f"localhost:{server.port}"})
        assert phone.get("/").headers["location"] == "/join"
        for path in ("/scenes/1", "/players", "/export", "/_nicegui_ws/socket.io/"):
            assert phone.get(path).status_code == 401
        assert not phone.cookies


def test_with_sharing_off_another_machine_is_refused_even_with_the_key(tmp_path):
    server = Server(tmp_path, module=MODULE)
    try:
        with machine(server, 3) as phone:
            assert phone.get(f"/?key={server.key}").status_code == 403
            assert phone.get("/join").status_code == 403
    finally:
        server.stop()


def test_a_seat_reaches_only_its_own_pages_until_it_is_revoked(server):
    seat = server.api.post("seats", json={"name": "Dana"}).json()
    with machine(server, 4) as phone:
        phone.get(f"/join?key={seat['key']}")
        assert "Waiting for Ann" in phone.get("/seat").text
        for path in (
            *("/scenes/1", "/players", "/campaigns", "/export", "/toy/roster", "/sheet?id=1"),
            *("/seat/roster", "/static/roster", "/seat/%2E%2E/export", "/seat/sheet?id=1"),
        ):
            assert phone.get(path).status_code in (303, 403), path
        assert server.key not in phone.get("/seat?seat=1").text
        assert server.api.delete(f"seats/{seat['id']}").status_code == 200
        assert phone.get("/seat").headers["location"] == "/join"
    with server.client(seat["key"]) as player:
        assert player.get("fights").status_code == 401


def test_a_name_stays_text_and_a_flood_of_requests_is_stopped(server):
    with machine(server, 5) as phone:
        waiting = phone.post("/join", data={"name": "<b>Eli"}, follow_redirects=True)
        assert (waiting.status_code, "&lt;b&gt;Eli" in waiting.text) == (202, True)
        assert phone.get("/seat").headers["location"] == "/join"
        codes = []
        for name in ("", "x" * 5000, *"abcdef"):
            phone.cookies.clear()
            codes.append(phone.post("/join", data={"name": name}).status_code)
    assert codes == [400, 413, 303, 303, 303, 303, 303, 429]


def test_a_crowd_of_wrong_keys_is_refused_and_other_machines_are_not(server):
    async def guess():
        transport = httpx.AsyncHTTPTransport(local_address="127.0.0.6", verify=False)
        async with httpx.AsyncClient(base_url=server.url, transport=transport) as client:
            tries = [asyncio.create_task(client.get(f"/?key={n}", timeout=30)) for n in range(40)]
            codes = set()
            for done in asyncio.as_completed(tries):
                codes.add((await done).status_code)
                if len(codes) == 2:
                    break
            for waiting in tries:
                waiting.cancel()
            return codes

    assert asyncio.run(guess()) == {401, 429}
    assert server.api.get("fights").status_code == 200


def test_the_brake_lets_a_few_tries_through_and_wears_off(monkeypatch):
    clock = SimpleNamespace(monotonic=lambda: 100.0)
    monkeypatch.setattr(brake, "time", clock)
    slowing = brake.Brake()
    for _ in range(13):
        slowing.count("a")
    assert (slowing.delay("a"), slowing.delay("b")) == (3, 0)
    clock.monotonic = lambda: 103.0
    assert slowing.delay("a") == 0


@pytest.mark.parametrize(
    "virtual", ["docker0", "bridge100", "VirtualBox Host-Only Ethernet Adapter", "NordVPN Tunnel"]
)
def test_the_home_networks_address_comes_first(monkeypatch, virtual):
    adapters = {
        "lo": ["127.0.0.1", ("::1", 0, 0)],
        virtual: ["192.168.56.1"],
        "eth0": ["169.254.3.4", "8.8.4.4", "10.0.0.7"],
        "wlan0": ["192.168.1.20"],
    }
    listed = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip) for ip in ips])
        for name, ips in adapters.items()
    ]
    monkeypatch.setattr(sharing.ifaddr, "get_adapters", lambda: listed)
    assert sharing.network_addresses() == ["192.168.1.20", "10.0.0.7", "192.168.56.1"]
