"""Notices that are about something other than the reader's own table, such as an invitation.

The app that knows the subject calls `tell` with the change that causes the news, and registers a
function with `writes` that words it when it is sent.
"""

from collections.abc import Callable, Iterable
from datetime import timedelta
from uuid import UUID

from django.conf import settings
from django.utils import timezone

from notices.message import Author, Item
from notices.models import Kind, Notice, OwedNotice

_authors: dict[str, Author] = {}


def tell(player_ids: Iterable[UUID], kind: Kind, subject: object) -> None:
    """Add a notice for each player to the outbox. `subject` is the id of what it is about."""
    now = timezone.now()
    due_at = now + timedelta(seconds=settings.NOTICE_GRACE_SECONDS)
    OwedNotice.objects.bulk_create(
        OwedNotice(player_id=id_, kind=kind, subject=str(subject), owed_at=now, due_at=due_at)
        for id_ in set(player_ids)
    )


def writes(*kinds: Kind) -> Callable[[Author], Author]:
    """Register the function that words these kinds. It runs in the reader's language."""

    def register(author: Author) -> Author:
        _authors.update(dict.fromkeys(kinds, author))
        return author

    return register


def write(notice: Notice) -> Item | None:
    return _authors[notice.kind](notice)
