"""Celery's worker and beat as threads of the web process, for `hearts serve`.

They are never shut down. The database is the schedule, so work that is cut off is done again.
"""

from threading import Thread

from celery.beat import Service
from celery.worker import WorkController

from hearts_site.celery import app


def start_worker_and_beat() -> None:
    app.loader.import_default_modules()
    for queue in app.amqp.queues:
        worker = WorkController(
            app=app,
            hostname=f"{queue}@serve",
            queues=[queue],
            pool="solo",
            concurrency=1,
            without_gossip=True,
            without_heartbeat=True,
            without_mingle=True,
        )
        Thread(target=worker.start, name=f"worker-{queue}", daemon=True).start()
    Thread(target=Service(app).start, name="beat", daemon=True).start()
