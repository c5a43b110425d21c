"""The outbox of account mail: verification, password resets, warnings, and news for staff.

A letter is stored with the change that it tells of, and deleted only after it has gone. So an
emptied Redis or a killed worker makes it late, or at worst makes it arrive twice.
"""

import logging
from base64 import urlsafe_b64encode
from datetime import datetime, timedelta

from cryptography.fernet import Fernet, InvalidToken
from django.conf import settings
from django.core.mail import EmailMessage
from django.db.models import F, QuerySet
from django.utils import timezone
from django.utils.crypto import salted_hmac

from common import smtp
from common.delivery_errors import Failed, Gone
from players.models import Player
from players.models.letter import Letter

logger = logging.getLogger(__name__)

#: After this long, a sender that has not finished is taken for dead.
LEASE = timedelta(minutes=2)
#: Somebody is waiting for the mail, so the first waits are short. They double up to the longest.
FIRST_WAIT_SECONDS, LONGEST_WAIT_SECONDS = 5, 10 * 60


def store(
    to: str, subject: str, body: str, player: Player | None = None, due_at: datetime | None = None
) -> None:
    encrypted = _cipher().encrypt(body.encode()).decode()
    Letter.objects.create(
        player=player,
        to=to,
        subject=subject,
        encrypted_body=encrypted,
        due_at=due_at or timezone.now(),
    )


def due() -> QuerySet[Letter]:
    return Letter.objects.filter(due_at__lte=timezone.now())


def send_due() -> None:
    while letter := claim():
        row = Letter.objects.filter(id=letter.id)
        if _attempt(letter):
            row.delete()
        else:
            wait = min(FIRST_WAIT_SECONDS * 2**letter.attempts, LONGEST_WAIT_SECONDS)
            row.update(due_at=timezone.now() + timedelta(seconds=wait))


def claim() -> Letter | None:
    """Lease the next letter that is due. One that keeps failing holds up no new one."""
    while letter := due().order_by("attempts", "id").first():
        unclaimed = due().filter(id=letter.id)
        if unclaimed.update(due_at=timezone.now() + LEASE, attempts=F("attempts") + 1):
            return letter
    return None


def _attempt(letter: Letter) -> bool:
    """Try to send a letter, and say whether it is done with."""
    if letter.player and letter.player.deleted_at:
        return True
    # By now a reset link has expired, and the player has long since asked for another.
    if timezone.now() - letter.created_at > timedelta(seconds=settings.PASSWORD_RESET_TIMEOUT):
        logger.error("An account mail was given up after %d attempts.", letter.attempts)
        return True
    try:
        body = _cipher().decrypt(letter.encrypted_body).decode()
        smtp.send(EmailMessage(letter.subject, body, to=[letter.to]))
    except InvalidToken:
        logger.error("An account mail was given up, since HEARTS_SECRET_KEY has changed.")
    except Gone:
        logger.warning("An account mail was given up, since its mailbox does not exist.")
    except Failed:
        return False
    except Exception:
        logger.exception("An account mail could not be sent.")
        return False
    return True


def _cipher() -> Fernet:
    """Its key comes from the secret key, so neither the database nor a backup gives a link away."""
    key = salted_hmac("players.letters", "body", algorithm="sha256").digest()
    return Fernet(urlsafe_b64encode(key))
