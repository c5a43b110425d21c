from django.urls import path

from games.api.account import Me

urlpatterns = [path("me", Me.as_view())]
