"""The notices that a change owes, written to the outbox in the move's own transaction."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from games.actions.change import Change


def owe(change: "Change") -> None:
    """Called under the table's lock, once `table.waiting` is up to date."""
