from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.utils.html import format_html

from players.admin.base import ReadOnlyAdmin


class LogAdmin(ReadOnlyAdmin):
    list_display = ("action_time", "user", "subject", "what")
    list_display_links = None
    list_select_related = ("user", "content_type")
    search_fields = ("object_id", "change_message", "user__username")

    @admin.display
    def subject(self, entry: LogEntry) -> str:
        return format_html('<a href="{}">{}</a>', entry.get_admin_url() or "", entry.object_repr)

    @admin.display
    def what(self, entry: LogEntry) -> str:
        return entry.get_change_message()
