import uuid

from django.contrib.auth.models import AbstractUser
from django.db import models

NAME_LENGTH = 40


class Player(AbstractUser):
    """A person. A guest has a name and tokens, but no username, address or password."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    username = models.CharField(  # type: ignore[assignment]  # noqa: DJ001
        max_length=150, unique=True, null=True, validators=[AbstractUser.username_validator]
    )
    name = models.CharField(max_length=NAME_LENGTH, help_text="Shown at tables; not unique.")
    language = models.CharField(max_length=16, default="en")
    time_zone = models.CharField(max_length=64, default="UTC")
    deleted_at = models.DateTimeField(null=True, blank=True)
    first_name = None  # type: ignore[assignment]
    last_name = None  # type: ignore[assignment]

    def __str__(self) -> str:
        return self.get_full_name()

    def get_full_name(self) -> str:
        return self.name or self.username or ""

    get_short_name = get_full_name

    def introduce(self) -> dict[str, str]:
        """All that other people are told about a player."""
        return {"id": str(self.id), "name": self.get_full_name()}
