"""Which games are rated, and how a game's places change its players' ratings."""

from collections.abc import Collection, Mapping
from typing import Any
from uuid import UUID

from openskill.models import BradleyTerryFull, BradleyTerryFullRating

from games.models import Rating, Result
from games.state import unrated
from games.state.snapshot import Snapshot

# Not OpenSkill's usual Plackett-Luce, under which two who share first place gain less than third.
MODEL = BradleyTerryFull()


def qualifies_for_rating(state: Snapshot) -> bool:
    return not unrated.reasons(state.table, state.seats)


def update(results: list[Result], places: Mapping[UUID, int], forfeits: Collection[UUID]) -> None:
    """Store the new ratings, and note each change on its result. The caller saves the results."""
    newcomer = _columns(MODEL.rating())
    # Locked in one order, because two games with the same players may end at once.
    for player_id in sorted(result.player_id for result in results):
        Rating.objects.select_for_update().get_or_create(newcomer, player_id=player_id)
    ratings = Rating.objects.in_bulk(places)
    before = {player_id: MODEL.rating() for player_id in places} | {
        player_id: MODEL.rating(rating.mu, rating.sigma) for player_id, rating in ratings.items()
    }
    estimates = estimates_after(before, places, forfeits)
    for result in results:
        rating, after = ratings[result.player_id], _columns(estimates[result.player_id])
        result.rating_before, result.rating_after = rating.value, after["value"]
        Rating.objects.filter(pk=rating.pk).update(games=rating.games + 1, **after)


def estimates_after(
    before: Mapping[UUID, BradleyTerryFullRating],
    places: Mapping[UUID, int],
    forfeits: Collection[UUID],
) -> dict[UUID, BradleyTerryFullRating]:
    """Whoever forfeits has lost to each of the others, even to those who forfeited too.

    If they shared the last place they would draw with each other, and lose less than by playing on.
    """

    def rate(ranks: Mapping[UUID, int]) -> dict[UUID, BradleyTerryFullRating]:
        teams = [[MODEL.rating(before[player].mu, before[player].sigma)] for player in ranks]
        rated = MODEL.rate(teams, ranks=list(ranks.values()))
        return {player: estimate for player, [estimate] in zip(ranks, rated, strict=True)}

    below_all = max(places.values(), default=0) + 1
    alone_last = {player: rate({**places, player: below_all})[player] for player in forfeits}
    return rate(places) | alone_last


def _columns(estimate: BradleyTerryFullRating) -> dict[str, Any]:
    """The shown value is the cautious end of the estimate, scaled so that a newcomer has 1000."""
    value = round(1000 + 40 * estimate.ordinal())
    return {"mu": estimate.mu, "sigma": estimate.sigma, "value": value}
