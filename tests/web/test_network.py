"""Links between two hosts: network namespaces of the test's own, joined by a virtual cable."""

import json
import os
import shlex
import shutil
import subprocess
import sys

import pytest

from tests.voice.room import until
from tests.web.pages import FLAGS, chromium, tap, viewport
from tests.web.served import SCENE

pytestmark = pytest.mark.real
ADDRESSES = {"laptop": "192.168.77.1", "phone": "192.168.77.2"}


@pytest.fixture(scope="module")
def hosts():
    """For each, the command that runs a program on it."""
    names = {host: f"companion-{host}-{os.getpid()}" for host in ADDRESSES}

    def ip(*arguments):
        return subprocess.run(["ip", *arguments], check=True, capture_output=True).stdout

    try:
        ip("netns", "add", names["laptop"])
    except (OSError, subprocess.CalledProcessError):
        pytest.skip("needs iproute2, and root")
    try:
        ip("netns", "add", names["phone"])
        ip("-n", names["laptop"], "link", "add", "cable", "type", "veth", "peer", "cable", "netns", names["phone"])
        for host, name in names.items():
            # An IPv6 address would arrive seconds later, and Chromium drops its requests when the network changes.
            ip("-n", name, "link", "set", "cable", "addrgenmode", "none")
            ip("-n", name, "address", "add", f"{ADDRESSES[host]}/24", "dev", "cable")
            for link in ("cable", "lo"):
                ip("-n", name, "link", "set", link, "up")
        for name in names.values():
            until(lambda name=name: b"state UP" in ip("-n", name, "link", "show", "cable"), 10)
        yield {host: (shutil.which("ip"), "netns", "exec", name) for host, name in names.items()}
    finally:
        for name in names.values():
            subprocess.run(["ip", "netns", "delete", name], check=False)


@pytest.fixture(scope="module")
def phone(hosts, driver, tmp_path_factory):
    program = tmp_path_factory.mktemp("phone") / "chromium"
    program.write_text(f'#!/bin/sh\nexec {shlex.join([*hosts["phone"], chromium()])} "$@"\n')
    program.chmod(0o755)
    browser = driver.chromium.launch(executable_path=program, args=FLAGS)
    yield browser
    browser.close()


def page_on(phone, role):
    """What it loses or trips over is printed, which pytest shows beside a failure."""
    page = phone.new_page(viewport=viewport(role))
    page.on("pageerror", lambda error: print(role, error))
    page.on("requestfailed", lambda request: print(role, request.url, request.failure))
    return page


def test_lan_links_work_from_another_host(serve, hosts, phone, expect):
    served = serve("--from", SCENE, "--mode", "gm", "--lan", within=hosts["laptop"])
    assert served.address == ADDRESSES["laptop"]
    served.url = f"http://{served.address}:{served.port}"
    player, table = page_on(phone, "player"), page_on(phone, "table")
    table.goto(served.url)
    expect(table.get_by_role("alert")).to_contain_text("needs its own link")
    table.goto(served.link("table"))
    player.goto(served.link("player"))
    tap(player, "Mara")
    tap(player, "Attack Cultists")
    expect(table.locator(".pending")).to_contain_text("Mara, Force")


def test_the_front_door_lets_other_hosts_in_and_a_characters_link_is_their_own(serve, hosts, phone, expect):
    served = serve("--from", SCENE, "--mode", "gm", within=hosts["laptop"])
    page, address = page_on(phone, "player"), f"http://{ADDRESSES['laptop']}:{served.port}"
    with pytest.raises(Exception, match="CONNECTION_REFUSED"):
        page.goto(f"{address}/player")
    at_the_door = (
        f"import httpx; http = httpx.Client(base_url='{served.url}/api/gm', trust_env=False);"
        "http.post('/network', json={}); print(http.get('/door').text)"
    )
    door = json.loads(subprocess.check_output([*hosts["laptop"], sys.executable, "-c", at_the_door]))
    link = next(each for each in door["links"] if each["title"] == "Oren")
    assert link["url"].startswith(address)
    assert link["code"].startswith("data:image/svg+xml")
    page = page_on(phone, "player")
    page.goto(f"{address}/gm")
    expect(page.locator("#connection")).to_contain_text("needs its own link")
    page.goto(link["url"])
    expect(page.locator("#strip")).to_contain_text("Oren")
    tap(page, "Attack Cultists")
    expect(page.locator("#strip")).to_contain_text("Oren, Conditioning")
