import pytest

from tests.benchmarks.check import shares


@pytest.mark.parametrize("name", ["tuning", "held-out"])
def test_the_check_catches_contradictions_and_lets_faithful_prose_through(name):
    (_, caught), (_, rejected) = shares(name)
    assert caught >= 0.9
    assert rejected <= 0.05
