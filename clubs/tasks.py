import logging
from uuid import UUID

from celery import shared_task

from clubs.actions import contest_running, daily, expert_deals, ladder_counting
from games.tasks import SLICE_SECONDS

logger = logging.getLogger(__name__)


@shared_task
def sweep_contests() -> None:
    for contest_id in contest_running.due():
        advance_contest.delay(str(contest_id))


@shared_task
def advance_contest(contest_id: str) -> None:
    try:
        has_more = contest_running.advance(UUID(contest_id), SLICE_SECONDS)
    except Exception:
        logger.exception("Contest %s could not be advanced, and is put off.", contest_id)
        contest_running.put_off(UUID(contest_id))
    else:
        if has_more:
            advance_contest.delay(contest_id)


@shared_task
def play_expert_deal() -> None:
    """One deal at a time, so that a review that somebody waits for can come in between."""
    if expert_deals.play_next():
        play_expert_deal.delay()


@shared_task
def close_daily() -> None:
    daily.close_past_days()


@shared_task
def count_ladder_games() -> None:
    """It stops well before it is next sent, so that reviews get their turn on the same queue."""
    ladder_counting.count_games(seconds=2)


@shared_task
def play_ladder_marks() -> None:
    ladder_counting.play_marks()
