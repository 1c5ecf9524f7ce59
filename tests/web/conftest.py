import pytest

from tests.web.served import Served


@pytest.fixture
def serve():
    running = []

    def start(*arguments, **options):
        running.append(Served(*arguments, **options))
        return running[-1]

    yield start
    for each in running:
        each.close()
