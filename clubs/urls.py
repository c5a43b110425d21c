from django.urls import include, path

TOPICS = ("friends", "clubs", "contests", "daily", "ladder")

urlpatterns = [
    *(path("api/v1/", include(f"clubs.api.{topic}_urls")) for topic in TOPICS),
    *(path("", include(f"clubs.web.{topic}_urls")) for topic in TOPICS),
]
