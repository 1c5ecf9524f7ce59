"""Real Chromium, at the size of a phone, a laptop or a TV."""

import shutil

import pytest

SIZES = {"table": (1920, 1080), "gm": (1366, 768), "player": (390, 700)}
SETTLED = 500  # ms: a page ignores the second tap of a double tap
FLAGS = ("--disable-quic", "--disable-background-networking", "--no-proxy-server")


def chromium():
    if not (program := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("needs Chromium")
    return program


def viewport(role):
    return dict(zip(("width", "height"), SIZES[role], strict=True))


def button(page, name, **options):
    """An open dialog's, if there is one."""
    within = page.locator("dialog") if page.locator("dialog").count() else page
    return within.get_by_role("button", name=name, **options).first


def tap(page, name, **options):
    """A finger takes a moment to come down in the same place again, and so must this."""
    target = button(page, name, **options)
    target.wait_for()
    box = target.bounding_box()  # None while the page redraws it, and then it may be anywhere
    middle = box and box["y"] + box["height"] / 2
    if hasattr(page, "last_tap") and (None in (middle, page.last_tap) or abs(middle - page.last_tap) < 60):
        page.wait_for_timeout(SETTLED)
    page.last_tap = middle
    target.click()


def enter(page, *faces):
    for face in faces:
        page.locator(".pad").get_by_role("button", name=face).click()
    tap(page, "Send")


def type_in(page, line):
    page.get_by_label("Say what you do").fill(line)
    page.keyboard.press("Enter")
