"""A day of the daily deal, as one player may see it. It names nobody."""

from datetime import date, timedelta

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from clubs.models.daily import DEALS_A_DAY, DailyDeal, DailyTally, DailyTry, closing_time
from games.models import Score
from games.rules.sight import Json
from players.models import Player

#: Where everybody sits.
SEAT = 0


def today() -> date:
    return timezone.now().date()


def path_of(day: date) -> str:
    return f"/daily?day={day}"


def tries_of(player: Player) -> QuerySet[DailyTry]:
    return DailyTry.objects.filter(table__host=player.id)


def view(day: date, player: Player | None, site: str) -> Json:
    """`site` is the address of the server, with no path."""
    daily = DailyDeal.objects.select_related("shared_deals").filter(day=day).first()
    # Read the try first. If it is finished, the tally that is read after it has counted it.
    mine = tries_of(player).select_related("table").filter(daily=day).first() if player else None
    tally = dict(DailyTally.objects.filter(daily=day).values_list("score", "players"))
    closed = bool(daily.closed_at) if daily else closing_time(day) <= timezone.now()
    finished = _finished_days(player) if player else set()
    # Other people's scores tell something of the deals to anybody who may still play them.
    has_played = closed or (mine is not None and not mine.table.is_live)
    scores = [{"score": score, "players": tally[score]} for score in sorted(tally)]
    return {
        "day": day,
        "deals": DEALS_A_DAY,
        "closes_at": closing_time(day),
        "closed": closed,
        "players": sum(tally.values()),
        "scores": scores if has_played else None,
        "averages": daily.averages if daily and closed else None,
        "fairness": daily.shared_deals.fairness if daily else None,
        "streak": _in_a_row(finished, today()) or _in_a_row(finished, today() - timedelta(1)),
        "you": _try(mine, tally, _in_a_row(finished, day), site) if mine else None,
    }


def _try(mine: DailyTry, tally: dict[int, int], days: int, site: str) -> Json:
    sheet = Score.objects.filter(round__table=mine.table, seat=SEAT).order_by("round__number")
    shown: Json = {
        "table": str(mine.table_id),
        "status": mine.table.status,
        "scores": list(sheet.values_list("score", flat=True)),
        "result": None,
    }
    if mine.score is not None:
        players = sum(tally.values())
        ahead = sum(count for score, count in tally.items() if score < mine.score)
        result: Json = {
            "score": mine.score,
            "place": ahead + 1,
            "percentile": 100 * (players - ahead) // players,
        }
        shown["result"] = result | {"share": _to_share(mine.daily_id, result, players, days, site)}
    return shown


def _to_share(day: date, result: Json, players: int, days: int, site: str) -> str:
    """It has the total alone. A single deal's score would tell of a moon, or of the queen."""
    values = result | {"day": day, "players": players, "days": days}
    lines = [
        _("Hearts, the daily deal of %(day)s"),
        _("Points: %(score)d. Place: %(place)d of %(players)d."),
    ]
    if days > 1:
        lines.append(ngettext("%(days)d day in a row", "%(days)d days in a row", days))
    return "\n".join([*(line % values for line in lines), f"{site}/daily"])


def _finished_days(player: Player) -> set[date]:
    return set(tries_of(player).exclude(score=None).values_list("daily", flat=True))


def _in_a_row(days: set[date], last: date) -> int:
    """How many of these days follow each other up to `last`."""
    count = 0
    while last - timedelta(count) in days:
        count += 1
    return count
