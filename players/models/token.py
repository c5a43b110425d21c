import hashlib
import secrets
import uuid

from django.db import models
from django.utils import timezone

from players.models.player import Player


class Token(models.Model):
    """One device's key to the API. Only its hash is stored."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True, editable=False)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"A token of {self.player}"

    @staticmethod
    def digest_of(key: str) -> str:
        # A key is 256 random bits, so a slow hash would add nothing.
        return hashlib.sha256(key.encode()).hexdigest()

    @classmethod
    def issue(cls, player: Player) -> str:
        """A new token's key, which cannot be had again."""
        key = secrets.token_urlsafe(32)
        cls.objects.create(player=player, digest=cls.digest_of(key))
        return key
