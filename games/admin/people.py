"""A player's games and conduct."""

from typing import Any

from django.contrib import admin
from django.db.models import Count, Max
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from games import statistics
from games.admin import notices, words
from games.admin.finding import joinings
from games.models import By, Event, Report, Table
from players.admin.accounts import AccountAdmin
from players.admin.base import ReadOnlyAdmin
from players.models import Player

#: How many of the latest rows each part of a player's page has.
LATEST = 20


class PlayerAdmin(AccountAdmin):
    template = "admin/games/player.html"

    def facts(self, request: HttpRequest, row: Player) -> dict[str, Any]:
        tables = Table.objects.filter(id__in=joinings(player=row).values("table"))
        latest = list(tables.order_by("-created_at")[:LATEST])
        results = {result.table_id: result for result in row.results.filter(table__in=latest)}
        rated = row.results.exclude(rating_after=None).order_by("at")
        stood_in = Event.objects.filter(player=row, by=By.STAND_IN)
        by_table = stood_in.values("table", "table__name").annotate(
            moves=Count("id"), last=Max("at")
        )
        reports = Report.objects.filter(message__player=row).select_related("message", "reporter")
        told = notices.shown().filter(player=row).select_related("channel")
        return super().facts(request, row) | {
            "statistics": statistics.of_player(row),
            "games": [(table, words.title(table), results.get(table.id)) for table in latest],
            "ratings": list(rated.values("table", "at", "rating_before", "rating_after")),
            "time_outs": by_table.order_by("-last")[:LATEST],
            "reports": reports.order_by("-at")[:LATEST],
            "notices": told.order_by("-owed_at")[:LATEST],
        }


class ReportAdmin(ReadOnlyAdmin):
    list_display = ("at", "against", "said", "reporter", "reason")
    list_display_links = None
    list_select_related = ("message__player", "reporter")
    search_fields = ("message__player__name", "message__player__username")
    ordering = ("-at",)

    @admin.display
    def against(self, report: Report) -> str:
        page = reverse("admin:players_player_change", args=[report.message.player_id])
        return format_html('<a href="{}">{}</a>', page, report.message.player)

    @admin.display
    def said(self, report: Report) -> str:
        return report.message.text
