"""Read-only pages. They leave out every column that can hold a hidden card or the secret."""

from django.contrib import admin

from games.models import Event, Round, Score, Seat, Table, Trick
from players.admin import ReadOnlyAdmin


@admin.register(Table)
class TableAdmin(ReadOnlyAdmin):
    list_display = ("id", "name", "status", "host", "rounds_scored", "winners", "active_at")
    list_filter = ("status", "visibility")
    search_fields = ("name",)
    ordering = ("-created_at",)


@admin.register(Seat)
class SeatAdmin(ReadOnlyAdmin):
    list_display = ("id", "table", "number", "player", "bot", "total")
    list_select_related = ("table", "player")


@admin.register(Round)
class RoundAdmin(ReadOnlyAdmin):
    list_display = ("id", "table", "number", "dealer", "passing", "plays", "shooter", "ended_at")


@admin.register(Trick)
class TrickAdmin(ReadOnlyAdmin):
    list_display = ("id", "round", "number", "leader", "cards", "winner", "points")


@admin.register(Score)
class ScoreAdmin(ReadOnlyAdmin):
    list_display = ("id", "round", "seat", "points", "score", "total")


@admin.register(Event)
class EventAdmin(ReadOnlyAdmin):
    list_display = ("id", "table", "seq", "type", "round", "seat", "data", "at")
