import logging
from collections.abc import Sequence

from django.core.mail import EmailMessage
from django.core.mail.backends.base import BaseEmailBackend

logger = logging.getLogger(__name__)


class Dropped(BaseEmailBackend):
    """Production with no mail server. Printed mail would put reset keys among the logs."""

    def send_messages(self, email_messages: Sequence[EmailMessage]) -> int:
        logger.warning("A mail was dropped, since EMAIL_URL is not set.")
        return 0
