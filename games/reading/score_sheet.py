"""What each scored round added to the totals, without its cards."""

from collections import defaultdict
from typing import Any

from games.models import Score, Table, Trick
from games.rules.scoring import bonuses
from games.rules.sight import Json
from games.state.snapshot import rules_of


def score_sheet(table: Table) -> list[Json]:
    """It takes no query before the first score, then one, and another if the rules have bonuses."""
    if not table.rounds_scored:
        return []
    rules = rules_of(table)
    # A round may have been scored since the table was read.
    scored = {"round__table": table.id, "round__number__lte": table.rounds_scored}
    tricks: dict[int, list[Any]] = defaultdict(list)
    if rules.jack_of_diamonds or rules.no_tricks_bonus:
        for trick in Trick.objects.filter(**scored).values("round__number", "winner", "cards"):
            tricks[trick["round__number"]].append(trick)
    by_round = defaultdict(list)
    scores = Score.objects.filter(**scored).order_by("round__number", "seat")
    columns = ("round__number", "round__shooter", "points", "score", "total")
    for number, shooter, *of_the_seat in scores.values_list(*columns):
        by_round[number, shooter].append(of_the_seat)
    return [
        {
            "number": number,
            "points": [points for points, _, _ in seats],
            "scores": [score for _, score, _ in seats],
            "totals": [total for _, _, total in seats],
            "shooter": shooter,
            "bonuses": bonuses(rules, tricks[number], shooter),
        }
        for (number, shooter), seats in by_round.items()
    ]
