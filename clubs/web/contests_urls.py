from django.urls import path

from clubs.web import contests

urlpatterns = [
    path("clubs/<id:club_id>/contests/new", contests.new_contest),
    path("contests/<id:contest_id>", contests.contest),
    path("contests/<id:contest_id>/deals/<int:number>", contests.deal),
]
