"""What the server does by itself when a table is due. This runs on a worker, never in a request."""

import secrets
from uuid import UUID

from games import bots, snapshot
from games.actions.change import changing
from games.models import By
from games.rules.sight import sight
from games.rules.turns import Turn
from games.snapshot import Snapshot
from games.waiting import waits


def advance(table_id: UUID) -> None:
    """Take the bots' turns until only people are waited for."""
    state = snapshot.read(table_id)
    while turn := _bot_turn(state):
        # The bot thinks with the table unlocked, so the turn may be gone when it has decided.
        pick = _think(state, turn)
        with changing(table_id) as state:
            if turn not in (wait.turn for wait in waits(state.table)):
                return
            state.move(turn, pick, By.BOT)


def _bot_turn(state: Snapshot) -> Turn | None:
    turns = (wait.turn for wait in waits(state.table))
    return next((turn for turn in turns if state.seat(turn.seat).bot), None)


def _think(state: Snapshot, turn: Turn) -> list[str]:
    view = sight(state.game, turn.seat)
    view["turns"] = [shown for shown in view["turns"] if shown["id"] == turn.id]
    # The seed has nothing to do with the table's secret, so a bot's choices say nothing about it.
    answer = bots.choose_safely(state.seat(turn.seat).bot, view, secrets.randbits(32))
    return list(answer["pick"])
