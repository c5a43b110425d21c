"""Mail, as text and HTML, with one-click unsubscribe (RFC 8058)."""

import logging
from smtplib import SMTPRecipientsRefused

from django.conf import settings
from django.core.mail import EmailMultiAlternatives, get_connection
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from players.models.notices import Channel
from players.notices import unsubscribe
from players.notices.failures import Failed, Gone
from players.notices.message import Message

logger = logging.getLogger(__name__)

PRINTED = "django.core.mail.backends.console.EmailBackend"


def send(channel: Channel, message: Message) -> None:
    if settings.EMAIL_BACKEND == PRINTED:
        # With no mail server, mail goes to the operator's log, where no hand may be.
        for item in message.items:
            item.details = {}
    link = unsubscribe.link(channel)
    context = {"message": message, "unsubscribe": link}
    mail = EmailMultiAlternatives(
        message.title,
        render_to_string("notices/mail.txt", context),
        to=[channel.address],
        headers={
            "List-Unsubscribe": f"<{link}>",
            "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
            "Auto-Submitted": "auto-generated",
        },
        connection=get_connection(timeout=settings.NOTICE_TIMEOUT_SECONDS),
    )
    mail.attach_alternative(render_to_string("notices/mail.html", context), "text/html")
    try:
        mail.send()
    except SMTPRecipientsRefused as error:
        [(status, text)] = error.recipients.values()
        # 5.7.x is about this site's right to send, and says nothing of the mailbox.
        if status in (550, 551, 553) and not text.startswith(b"5.7."):
            raise Gone(_("The mail server says that there is no such mailbox.")) from None
        raise Failed(_("The mail server did not take mail for this address.")) from None
    except OSError as error:
        logger.warning("The mail server did not take a notice: %r", error)
        raise Failed(_("The mail server did not take the message.")) from None
