from django.urls import path

from clubs.api import daily

urlpatterns = [path("daily", daily.Daily.as_view())]
