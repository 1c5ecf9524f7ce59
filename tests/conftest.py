import os

import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("tests.table")

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail a test that would skip")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    return _without_skips(item.config, (yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector):
    return _without_skips(collector.config, (yield))


def _without_skips(config, report):
    if report.skipped and config.getoption("--no-skips"):
        report.outcome, report.longrepr = "failed", f"skipped, under --no-skips: {report.longrepr}"
    return report


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a data folder of its own, and none of the user's settings. None downloads the encoder."""
    for name in [name for name in os.environ if name.startswith("COMPANION_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("COMPANION_READING__ENCODER", "off")
    monkeypatch.setenv("COMPANION_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def table(tmp_path):
    """Starts campaigns, by default with a GM and every die asked for."""
    from tests.table import Table

    opened = []

    def start(scenario, mode="gm", dice="ask", seed=1, **options):
        opened.append(Table(tmp_path, f"game-{len(opened) + 1}", scenario, mode=mode, dice=dice, seed=seed, **options))
        return opened[-1]

    yield start
    for each in opened:
        each.game.close()
