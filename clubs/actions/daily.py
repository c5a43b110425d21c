"""Starting a try at the daily deal, counting it when it is finished, and closing the day."""

from datetime import date
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import Avg, F
from django.dispatch import receiver
from django.utils import timezone
from django.utils.translation import gettext as _

from clubs.models.daily import DEALS_A_DAY, GRACE, DailyDeal, DailyTally, DailyTry
from clubs.reading.daily import SEAT, path_of, today, tries_of
from common.rest.problems import NotAuthenticated
from games.actions import organising, seats
from games.models import Score, SharedDeals, Status
from games.rules.house import Rules
from games.signals import table_ended
from games.state.belonging import BelongsTo
from games.state.bot_seats import require_person
from games.state.problems import WrongStatus
from games.state.snapshot import Snapshot
from players.models import Player

KIND = "daily"
RULES = Rules(target_score=None, max_rounds=DEALS_A_DAY, seating="join")
LEVEL = "hard"


@transaction.atomic
def start(player: Player) -> tuple[UUID, bool]:
    """The id of the player's table for today, and whether it is new."""
    require_person(player)
    # This takes the player's lock, at which requests that arrive together take turns.
    if seats.is_deleted(player):
        raise NotAuthenticated
    day = today()
    if begun := tries_of(player).filter(daily=day).first():
        return begun.table_id, False
    new: dict[str, Any] = {"shared_deals": SharedDeals.objects.create}
    daily = DailyDeal.objects.get_or_create(new, day=day)[0]
    if daily.shared_deals.revealed_at:
        # This happens only after the machine's clock has been set back.
        raise WrongStatus(_("Today’s deals have been revealed, and can no longer be played."))
    # With no clock, and asleep while its player is away, the table never calls a stand-in.
    state = organising.start_table(
        player,
        RULES,
        BelongsTo(kind=KIND, id=str(day), name=str(day), url=path_of(day)),
        [player if seat == SEAT else LEVEL for seat in RULES.form.seats],
        daily.shared_deals,
        plays_on=False,
    )
    DailyTry.objects.create(table=state.table, daily=daily)
    return state.table.id, True


@receiver(table_ended)
def count(state: Snapshot, **kwargs: object) -> None:
    table = state.table
    if table.status == Status.FINISHED and table.belongs_to and table.belongs_to["kind"] == KIND:
        day, score = date.fromisoformat(table.belongs_to["id"]), state.seat(SEAT).total
        DailyTry.objects.filter(table=table).update(score=score)
        tally = DailyTally.objects.get_or_create(daily_id=day, score=score)[0]
        DailyTally.objects.filter(id=tally.id).update(players=F("players") + 1)


def close_past_days() -> None:
    """Call off the unfinished tries of each day whose time is up, and reveal its deals."""
    due = DailyDeal.objects.filter(closed_at=None, day__lt=(timezone.now() - GRACE).date())
    for daily in due.select_related("shared_deals"):
        organising.reveal(daily.shared_deals)
        finished = daily.tries.exclude(score=None).values("table")
        scores = Score.objects.filter(round__table__in=finished, seat=SEAT)
        means = scores.values_list("round__number").annotate(Avg("score"))
        daily.averages = [round(mean, 1) for _, mean in means.order_by("round__number")]
        daily.closed_at = timezone.now()
        daily.save(update_fields=["averages", "closed_at"])
