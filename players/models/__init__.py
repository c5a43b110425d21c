from players.models import notices
from players.models.player import NAME_LENGTH, Player
from players.models.token import Token

__all__ = ["NAME_LENGTH", "Player", "Token", "notices"]
