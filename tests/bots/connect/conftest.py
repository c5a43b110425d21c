import logging

import pytest

from games.bots.connect import ladder, programs, server, table, tables


@pytest.fixture(autouse=True)
def _no_waiting(monkeypatch, caplog):
    caplog.set_level(logging.INFO, "games.bots.connect")
    monkeypatch.setattr(server, "REQUEST_GAP", 0)
    monkeypatch.setattr(server, "FIRST_PAUSE", 0.001)
    monkeypatch.setattr(server, "FIRST_CONTACT", 0)
    # On a busy machine, a request that timed out would be sent again, and spoil a test's count.
    monkeypatch.setattr(server, "FIRST_TIMEOUT", 60)
    monkeypatch.setattr(server, "LONGEST_TIMEOUT", 60)
    monkeypatch.setattr(table, "PAUSES", (0.001,))
    monkeypatch.setattr(tables, "INBOX_GAP", 0.05)
    monkeypatch.setattr(ladder, "COUNT_GAP", 0.001)
    monkeypatch.setattr(programs, "LONGEST_QUEUE", 0.05)
