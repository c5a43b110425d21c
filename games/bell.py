"""Celery is the alarm bell. A message holds only a table's id, and may be lost or doubled."""

import logging
from uuid import UUID

from celery import current_app
from django.db import transaction

logger = logging.getLogger(__name__)


def wake_worker(table_id: UUID) -> None:
    current_app.send_task("games.tasks.advance", [str(table_id)], ignore_result=True)


def wake_worker_on_commit(table_id: UUID) -> None:
    def ring() -> None:
        try:
            wake_worker(table_id)
        except Exception as error:
            # Redis may be down. The move is already safe, and the sweeper will find the table.
            logger.warning("No worker was woken for table %s: %s", table_id, error)

    transaction.on_commit(ring)
