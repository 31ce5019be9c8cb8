import pytest

from tests.together.hosting import Hosting


@pytest.fixture
def server(tmp_path):
    return Hosting(tmp_path)
