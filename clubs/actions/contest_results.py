"""Counting a contest's tables, and ranking its entrants. The caller holds the contest's lock."""

from collections import defaultdict
from fractions import Fraction

from clubs.models.contests import Contest, ContestSeat, ContestTable
from clubs.reading import contest_deals
from clubs.rules import scoring
from games.models import Seat

#: An entrant's result on each deal or in each game, or None where there is none.
Results = list[Fraction | None]


def count_tables(contest: Contest, ended: list[ContestTable]) -> None:
    """Note who had left each table and, in a league, what everybody earned there.

    A table that was abandoned counts by its totals as they stood.
    """
    form = contest.house_rules.form
    for drawn in ended:
        held = list(Seat.objects.filter(table=drawn.table_id).order_by("number"))
        seats = list(drawn.seats.all())
        left = {seat.number for seat in seats if held[seat.number].bot}
        points = scoring.league_points(form, [seat.total for seat in held], left)
        for seat in seats:
            seat.left = seat.number in left
            seat.points = None if contest.is_duplicate else float(points[seat.number])
        ContestSeat.objects.bulk_update(seats, ["left", "points"])


def rank(contest: Contest) -> None:
    """Work out the standings afresh from all that is counted, so that nothing is added twice."""
    results = _duplicate_results(contest) if contest.is_duplicate else _league_results(contest)
    scores = {key: sum(filter(None, each), Fraction()) for key, each in results.items()}
    places = scoring.places(scores)
    entrants = list(contest.entrants.all())
    for entrant in entrants:
        entrant.place, entrant.score = places[entrant.id], float(scores[entrant.id])
        entrant.results = [contest_deals.shown(result) for result in results[entrant.id]]
    # As an upsert, this is one plain statement. `bulk_update` would write a CASE for every value.
    contest.entrants.bulk_create(
        entrants,
        update_conflicts=True,
        unique_fields=["id"],
        update_fields=["place", "score", "results"],
    )


def _league_results(contest: Contest) -> dict[int, Results]:
    results: dict[int, Results] = defaultdict(list)
    seats = ContestSeat.objects.filter(table__contest=contest).order_by("table__game")
    for entrant, points in seats.values_list("entrant", "points"):
        results[entrant].append(None if points is None else Fraction(points))
    return results


def _duplicate_results(contest: Contest) -> dict[int, Results]:
    scores = contest_deals.scores_of(contest)
    results = {hand: scoring.deal_results(by_table) for hand, by_table in scores.items()}
    seats = ContestSeat.objects.filter(table__contest=contest)
    return {
        entrant: [
            results.get((deal, seat), {}).get(table) for deal in contest_deals.numbers(contest)
        ]
        for entrant, table, seat in seats.values_list("entrant", "table", "number")
    }
