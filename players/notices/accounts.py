"""What notices hold about a player, for deleting and exporting an account."""

from typing import Any

from players.models import Player


def forget(player: Player) -> None:
    pass


def export(player: Player) -> dict[str, Any]:
    return {}
