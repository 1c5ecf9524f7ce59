import pytest

from companion.language.encoding import source_for


@pytest.fixture(params=["off", pytest.param("auto", marks=pytest.mark.real)])
def encoder(request, monkeypatch, home):
    """By shared words, and again with the real encoder."""
    if trouble := source_for(request.param).wait():
        pytest.skip(trouble)
    monkeypatch.setenv("COMPANION_READING__ENCODER", request.param)
