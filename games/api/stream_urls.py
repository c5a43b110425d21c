from django.urls import path

from games.api import streams

urlpatterns = [
    path("stream", streams.MyStream.as_view()),
    path("tables/<id:table_id>/stream", streams.TableStream.as_view()),
]
