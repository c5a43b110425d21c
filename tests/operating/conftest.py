from tests.games.conftest import time  # noqa: F401
