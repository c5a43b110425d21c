"""A table's record: its scored rounds with every card open, as `hearts-record/1`."""

from games import perspective
from games.models import Round, Seat, Table
from games.rules.replay import FORMAT
from games.rules.sight import Json

_FROM_THE_VIEW = (
    *("id", "name", "status", "rules", "seats", "draw", "prepared"),
    *("winners", "fairness", "created_at"),
)


def record(table: Table, seats: list[Seat]) -> Json:
    public = perspective.summary(table, seats, None)
    scored = table.rounds.filter(number__lte=table.rounds_scored).order_by("number")
    return {
        "format": FORMAT,
        **{key: public[key] for key in _FROM_THE_VIEW},
        "rounds": [_round(table, row) for row in scored.prefetch_related("tricks", "scores")],
    }


def _round(table: Table, row: Round) -> Json:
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
    }
