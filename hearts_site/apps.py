from django.apps import AppConfig


class SiteConfig(AppConfig):
    name = "hearts_site"

    def ready(self) -> None:
        # Every process that can write a table must know which broker to ring.
        import hearts_site.celery  # noqa: F401
