from django.urls import path

from games.api import play, tables

urlpatterns = [
    path("tables", tables.Tables.as_view()),
    path("tables/<id:table_id>", play.View.as_view()),
    path("tables/<id:table_id>/join", tables.Join.as_view()),
    path("tables/<id:table_id>/moves", play.Moves.as_view()),
    path("tables/<id:table_id>/events", play.Events.as_view()),
    path("tables/<id:table_id>/record", play.Record.as_view()),
]
