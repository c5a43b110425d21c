from django.urls import path

from players.api.guests import Guests

urlpatterns = [path("guests", Guests.as_view())]
