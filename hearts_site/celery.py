import os

from celery import Celery

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "hearts_site.settings")

app = Celery("hearts")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
# Celery keeps a current app for each thread, and requests run on many.
app.set_default()
