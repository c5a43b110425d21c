"""Reviews of finished rounds. They are asked for in a request, and written on a worker."""

from datetime import timedelta
from uuid import UUID

from django.utils import timezone
from django.utils.translation import gettext as _

from common.rest.problems import NotFound
from games.actions import task_queue
from games.bots import coach
from games.models import Review, Round
from games.reading.record import record
from games.state import snapshot
from games.state.access import own_seat
from games.state.bot_seats import require_person
from games.state.problems import WrongStatus
from players.models import Player

#: If a review is still not written after this long, its task was probably lost and is queued again.
RESEND_AFTER = timedelta(seconds=30)
#: After so many tries it has failed: no worker is running, or this review kills its worker.
MOST_TRIES = 4


def ask(table_id: UUID, player: Player, number: int) -> Review:
    """Ask for a review. One that has failed is started afresh."""
    round_, seat = _scored_round(table_id, player, number)
    review, new = round_.reviews.get_or_create(seat=seat, defaults={"queued_at": timezone.now()})
    if new:
        task_queue.enqueue_on_commit("review", review.id)
    elif review.status == "failed":
        _queue_again(review, tries=1)
    return _chased(review)


def look_up(table_id: UUID, player: Player, number: int) -> Review:
    round_, seat = _scored_round(table_id, player, number)
    if review := round_.reviews.filter(seat=seat).first():
        return _chased(review)
    raise NotFound(_("No review of this round has been asked for."))


def _scored_round(table_id: UUID, player: Player, number: int) -> tuple[Round, int]:
    require_person(player)
    state = snapshot.read(table_id)
    seat = own_seat(state, player)
    if not 1 <= number <= state.table.rounds_scored:
        raise WrongStatus(_("A round can be reviewed once it is scored."))
    return state.table.rounds.get(number=number), seat.number


def _chased(review: Review) -> Review:
    if review.status == "pending" and review.queued_at < timezone.now() - RESEND_AFTER:
        if review.tries < MOST_TRIES:
            _queue_again(review, review.tries + 1)
        else:
            review.failed = True
            review.save(update_fields=["failed"])
    return review


def _queue_again(review: Review, tries: int) -> None:
    review.queued_at, review.tries, review.failed = timezone.now(), tries, False
    review.save(update_fields=["queued_at", "tries", "failed"])
    task_queue.enqueue_on_commit("review", review.id)


def write(review_id: int) -> None:
    unwritten = Review.objects.filter(id=review_id, decisions__isnull=True)
    if review := unwritten.select_related("round__table").first():
        table = review.round.table
        try:
            played = record(table, list(table.seats.all()), viewer=review.seat)
            written = coach.review(played, review.round.number, review.seat)
        except Exception:
            unwritten.update(failed=True)
            raise
        unwritten.update(decisions=written["decisions"])
