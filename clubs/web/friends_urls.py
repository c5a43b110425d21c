from django.urls import path

from clubs.web import friends
from games.web.people import own_page

urlpatterns = [
    path("friends", own_page("friends")),
    path("friends/add", friends.add_friend),
    path("invitations/<id:invitation_id>", friends.invitation),
]
