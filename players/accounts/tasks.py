import logging
from concurrent.futures import ThreadPoolExecutor

from celery import shared_task
from django.core.mail import send_mail

from players import breaker

logger = logging.getLogger(__name__)

_courier = ThreadPoolExecutor(1, "mail")


# Every error of smtplib is an OSError. The waits double from 5 s, which covers about 20 minutes.
@shared_task(
    name="mail.send_letter",
    autoretry_for=(OSError,),
    retry_backoff=5,
    retry_jitter=False,
    max_retries=8,
)
def send_letter(to: str, subject: str, body: str) -> None:
    send_mail(subject, body, None, [to])


def post(to: str, subject: str, body: str) -> None:
    """Leave a letter to a worker or, while Redis is down, to a thread of this process."""
    letter = (to, subject, body)
    breaker.attempt(
        # The body holds a key, and Celery would show the arguments in its log.
        lambda: send_letter.apply_async(letter, argsrepr="(a letter)"),  # type: ignore[call-arg]
        otherwise=lambda: _courier.submit(_send_once, *letter),
    )


def _send_once(to: str, subject: str, body: str) -> None:
    try:
        send_mail(subject, body, None, [to])
    except Exception:
        logger.exception("A letter could be neither queued nor sent.")
