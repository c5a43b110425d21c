"""Wiring only: settings, URLs, the ASGI and Celery applications, and the `hearts` command."""
