"""What is sent: all the news that waits on a channel, as one message."""

import uuid
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from django.utils.translation import ngettext

from notices.models import Kind, Notice

#: A lock screen or a chat has no room for more.
MOST_LINES = 4
#: The kinds which say that a turn waits for the player.
TURN_KINDS = (Kind.DEADLINE_NEAR, Kind.YOUR_TURN)
#: The kind of a push that clears another. It is no news, so no notice of this kind is stored.
TURN_OVER = "turn_over"
_MOST_PRESSING_FIRST = [*Kind.values, TURN_OVER]


@dataclass
class Item:
    """What one notice says. Only `details` may name a card, and only mail shows them."""

    notice: Notice
    headline: str
    url: str
    round: int | None = None
    deadline: datetime | None = None
    #: Lines of text, under their headings.
    details: dict[str, list[str]] = field(default_factory=dict)
    #: How many turns wait for the player at all their tables. It is counted only for a push.
    badge: int | None = None


#: Writes a notice as things now stand, or gives None if it has gone stale.
Author = Callable[[Notice], Item | None]


class Message:
    def __init__(self, items: list[Item], repeated: Sequence[Item] = ()) -> None:
        """`repeated` are turns that were told before and still wait. They follow the news."""
        ranked = sorted(
            items, key=lambda i: (_MOST_PRESSING_FIRST.index(i.notice.kind), i.notice.owed_at)
        )
        #: The most pressing first, with no kind twice for one table or subject.
        self.items = list({(i.notice.about, i.notice.kind): i for i in ranked}.values())
        told = self.waiting_tables
        self.items += [item for item in repeated if item.notice.table_id not in told]
        self.first = self.items[0]
        #: The same on every attempt to send the same notices.
        self.id = uuid.uuid5(uuid.NAMESPACE_OID, str(sorted(i.notice.id for i in items))).hex

    @property
    def tables(self) -> list[list[Item]]:
        """The items of each table, and of each other subject."""
        grouped: dict[uuid.UUID | str, list[Item]] = {}
        for item in self.items:
            grouped.setdefault(item.notice.about, []).append(item)
        return list(grouped.values())

    @property
    def waiting_tables(self) -> set[uuid.UUID | None]:
        return {item.notice.table_id for item in self.items if item.notice.kind in TURN_KINDS}

    @property
    def tag(self) -> str:
        """A push replaces an earlier one with the same tag.

        Only a message about one table has that table's tag. News of several would be lost.
        """
        table_id = self.first.notice.table_id
        return table_id.hex if table_id and len(self.tables) == 1 else self.id

    @property
    def title(self) -> str:
        if not (others := len(self.tables) - 1):
            return self.first.headline
        if any(item.notice.subject for item in self.items):
            wording = ngettext(
                "%(news)s (and %(count)d more notice)",
                "%(news)s (and %(count)d more notices)",
                others,
            )
        else:
            wording = ngettext(
                "%(news)s (and news from %(count)d more table)",
                "%(news)s (and news from %(count)d more tables)",
                others,
            )
        return wording % {"news": self.first.headline, "count": others}

    def brief(self) -> dict[str, str]:
        """For a push. All values are text, as FCM demands, and together stay under 4 KB."""
        badge = {} if self.first.badge is None else {"badge": str(self.first.badge)}
        subject = {"subject": self.first.notice.subject} if self.first.notice.subject else {}
        return (
            badge
            | subject
            | {
                "id": self.id,
                "kind": self.first.notice.kind,
                "title": self.title,
                "body": "\n".join(item.headline for item in self.items[1:MOST_LINES]),
                "url": self.first.url,
                "table": str(self.first.notice.table_id or ""),
                "tag": self.tag,
            }
        )


class Clearing(Message):
    """A push without a sound, which takes the place of one that told of a turn that is over."""

    def __init__(self, tag: str, remaining: list[Item], ending: Item) -> None:
        """`remaining` is the earlier push's news that still holds. With none, it says `ending`."""
        super().__init__(remaining or [ending])
        self.id, self._tag = ending.notice.id.hex, tag
        self.remaining = len(self.items) if remaining else 0

    @property
    def tag(self) -> str:
        return self._tag

    def brief(self) -> dict[str, str]:
        return super().brief() | {"kind": TURN_OVER, "remaining": str(self.remaining)}
