"""Celery is the alarm bell. A message holds only an id, and may be lost or doubled."""

import logging

from celery import current_app
from django.db import transaction

logger = logging.getLogger(__name__)

_QUEUES = {"advance": "tables", "review": "reviews"}


def ring(task: str, id_: object) -> None:
    current_app.send_task(
        f"games.tasks.{task}", [str(id_)], queue=_QUEUES[task], ignore_result=True
    )


def ring_on_commit(task: str, id_: object) -> None:
    def try_to_ring() -> None:
        try:
            ring(task, id_)
        except Exception as error:
            # Redis may be down. What was asked for is already safe, and will be found again.
            logger.warning("No worker was woken to %s %s: %s", task, id_, error)

    transaction.on_commit(try_to_ring)
