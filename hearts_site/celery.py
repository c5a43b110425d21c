import os
from typing import Any

from celery import Celery, Task
from celery.signals import task_prerun
from django.db import close_old_connections

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "hearts_site.settings")

app = Celery("hearts")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
# Celery keeps a current app for each thread, and requests run on many.
app.set_default()


@task_prerun.connect
def check_connection(task: "Task[Any, Any]", **_: Any) -> None:
    """A worker keeps its database connection as a web thread does, and replaces a broken one."""
    if not task.request.is_eager:
        close_old_connections()
