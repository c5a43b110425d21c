from django.urls import path

from clubs.web import ladder

urlpatterns = [path("ladder", ladder.page), path("ladder/bots/<id:player_id>", ladder.bot_page)]
