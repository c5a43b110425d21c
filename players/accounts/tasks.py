from celery import shared_task
from django.core.mail import send_mail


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
