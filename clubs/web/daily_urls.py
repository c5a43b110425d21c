from django.urls import path

from clubs.web import daily

urlpatterns = [path("daily", daily.page)]
