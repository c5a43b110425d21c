"""Celery's worker and beat as threads of the web process, for `hearts serve`.

They are never shut down. The database is the schedule, so work that is cut off is done again.
"""

from threading import Thread
from typing import Any

from celery import bootsteps
from celery.beat import Service
from celery.worker import WorkController

from hearts_site.celery import app


class OwnQueue(bootsteps.StartStopStep):
    """Gives a worker the queue in its name. Celery's `queues=` chooses for the whole process."""

    requires = ("celery.worker.consumer.tasks:Tasks",)

    def start(self, consumer: Any) -> None:
        queue = app.amqp.queues[consumer.hostname.removesuffix("@serve")]
        consumer.task_consumer.queues = [queue(consumer.task_consumer.channel)]
        if queue.name != app.conf.task_default_queue:
            # Polling is most of what an idle server does, and only bots must answer at once.
            consumer.connection.transport.polling_interval = 0.25


def start_worker_and_beat() -> None:
    app.steps["consumer"].add(OwnQueue)
    app.loader.import_default_modules()
    for queue in app.amqp.queues:
        worker = WorkController(
            app=app,
            hostname=f"{queue}@serve",
            pool="solo",
            concurrency=1,
            without_gossip=True,
            without_heartbeat=True,
            without_mingle=True,
        )
        Thread(target=worker.start, name=f"worker-{queue}", daemon=True).start()
    beat = Service(app, scheduler_cls=app.conf.beat_scheduler)
    Thread(target=beat.start, name="beat", daemon=True).start()
