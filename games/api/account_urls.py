from django.urls import path

from games.api.account import Export, Me

urlpatterns = [path("me", Me.as_view()), path("me/export", Export.as_view())]
