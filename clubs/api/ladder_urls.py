from django.urls import path

from clubs.api import ladder

urlpatterns = [
    path("ladder", ladder.Ladder.as_view()),
    path("ladder/bots/<id:player_id>", ladder.LadderBot.as_view()),
    path("ladder/games", ladder.LadderGames.as_view()),
]
