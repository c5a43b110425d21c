from django.urls import path

from clubs.api import clubs

urlpatterns = [
    path("clubs", clubs.Clubs.as_view()),
    path("clubs/<id:club_id>/join", clubs.Join.as_view()),
]
