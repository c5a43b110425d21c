"""A table's record: its scored rounds with every card open, as `hearts-record/1`."""

from collections import defaultdict
from operator import attrgetter

from games import perspective
from games.models import Event, Round, Seat, Table
from games.rules.replay import FORMAT
from games.rules.sight import Json

_FROM_THE_VIEW = (
    *("id", "name", "status", "rules", "seats", "draw", "prepared", "rated"),
    *("winners", "fairness", "created_at"),
)


def record(table: Table, seats: list[Seat]) -> Json:
    public = perspective.summary(table, seats, None)
    scored = table.rounds.filter(number__lte=table.rounds_scored).order_by("number")
    moves = table.events.filter(round__lte=table.rounds_scored, type__in=("passed", "played"))
    by_round = defaultdict(list)
    for move in moves.only("table", "round", "type", "seat", "by", "player").order_by("seq"):
        by_round[move.round].append(move)
    return {
        "format": FORMAT,
        **{key: public[key] for key in _FROM_THE_VIEW},
        "rounds": [
            _round(table, row, by_round[row.number])
            for row in scored.prefetch_related("tricks", "scores")
        ],
    }


def _round(table: Table, row: Round, moves: list[Event]) -> Json:
    passes = sorted((move for move in moves if move.type == "passed"), key=attrgetter("seat"))
    scores = sorted(row.scores.all(), key=lambda score: score.seat)
    return {
        "number": row.number,
        "dealer": row.dealer,
        "passing": row.passing,
        "prepared": row.number <= len(table.deals),
        "hands": row.hands,
        "passes": row.passes,
        "tricks": [
            {"leader": trick.leader, "cards": trick.cards, "winner": trick.winner}
            for trick in sorted(row.tricks.all(), key=lambda trick: trick.number)
        ],
        "scores": [score.score for score in scores],
        "totals": [score.total for score in scores],
        "passed_by": [_maker(move) for move in passes],
        "played_by": [_maker(move) for move in moves if move.type == "played"],
    }


def _maker(move: Event) -> Json:
    return {"player": str(move.player_id) if move.player_id else None, "by": move.by}
