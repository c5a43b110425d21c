"""What the server does by itself when a table is due. This runs on a worker, never in a request."""

import math
import secrets
import time
from datetime import datetime, timedelta
from uuid import UUID

from django.utils import timezone

from games import bots, snapshot
from games.actions import presence, schedule, uptime
from games.actions.change import Change, changing
from games.clock import Clock
from games.models import By
from games.rules.sight import seen_at
from games.rules.turns import Turn
from games.snapshot import Snapshot
from games.waiting import Wait, waits

#: Who plays for somebody who is away or has left. Not the best, so that leaving never pays.
STAND_IN_LEVEL = "medium"


def advance(table_id: UUID, seconds: float = math.inf) -> bool:
    """Take the turns of bots, stand-ins and delayed orders, until nothing is due.

    No turn but the first is begun after `seconds`. True if that leaves something due.
    """
    state, stop_at, begun = snapshot.read(table_id), time.monotonic() + seconds, False
    while schedule.is_due(state.table.due_at, now := timezone.now()):
        if begun and time.monotonic() >= stop_at:
            return True
        begun = True
        turn = next((wait.turn for wait in _for_bots(state, waits(state.table), now)), None)
        # The bot thinks with the table unlocked, so the turn may be gone when it has decided.
        pick = _think(state, turn) if turn else []
        with changing(table_id) as state:
            still_due = {wait.turn: wait for wait in _for_bots(state, state.waits, state.now)}
            if turn is None:
                _abandon_if_forgotten(state)
            elif turn in still_due:
                _take(state, still_due[turn], pick)
            elif state.seat(turn.seat).bot:
                break  # Another worker has this table.
    return False


def _for_bots(state: Snapshot, waiting: list[Wait], now: datetime) -> list[Wait]:
    return [wait for wait in waiting if schedule.is_due(schedule.bot_moves_at(state, wait), now)]


def _think(state: Snapshot, turn: Turn) -> list[str]:
    if card := schedule.ordered_card(state, turn):
        return [card]
    level = state.seat(turn.seat).bot or STAND_IN_LEVEL
    # The seed has nothing to do with the table's secret, so a bot's choices say nothing about it.
    return list(bots.choose_safely(level, seen_at(state.game, turn), secrets.randbits(32))["pick"])


def _take(change: Change, wait: Wait, pick: list[str]) -> None:
    seat = change.seat(wait.turn.seat)
    timed_out = not (seat.bot or seat.away)
    if timed_out:
        # This may be the first thing that the server does after an outage.
        uptime.beat()
        if uptime.credit(wait, Clock.of(change.table, seat)):
            change.tell("clocks_moved", reason="outage")
            return
    change.move(wait.turn, pick, By.BOT if seat.bot else By.STAND_IN)
    if timed_out and change.table.is_live:
        presence.missed(change, seat, wait)


def _abandon_if_forgotten(change: Change) -> None:
    table = change.table
    if table.is_live and table.active_at + schedule.LONGEST_SILENCE <= change.now:
        uptime.beat()
        if uptime.downtime(table.active_at) > timedelta(days=1):
            change.tell("clocks_moved", reason="outage")
        else:
            change.abandon("forgotten")
