"""Pages that show only what they name, and change nothing except by a logged deed."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.contenttypes.models import ContentType
from django.core.exceptions import BadRequest, PermissionDenied, ValidationError
from django.db import transaction
from django.db.models import Model, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path, reverse

from players.models import Player
from players.rest.problems import Problem

REASON_LENGTH = 500


def staff_member(request: HttpRequest) -> Player:
    assert isinstance(request.user, Player)
    return request.user


def log(request: HttpRequest, row: Model, what: str, reason: str) -> None:
    """The entry names its subject by id, so that deleting an account takes its name out."""
    LogEntry.objects.create(
        user=staff_member(request),
        content_type=ContentType.objects.get_for_model(row),
        object_id=str(row.pk),
        object_repr=f"{row._meta.verbose_name} {row.pk}".capitalize(),
        action_flag=CHANGE,
        change_message=f"{what} Reason: {reason}",
    )


def log_of(row: Model) -> QuerySet[LogEntry]:
    kind = ContentType.objects.get_for_model(row)
    return LogEntry.objects.filter(content_type=kind, object_id=str(row.pk)).select_related("user")


class Deed(forms.Form):
    """Something that staff do to one row: it has a page, a permission, a reason and a log entry."""

    slug: str
    label: str
    about: str
    permission: str

    reason = forms.CharField(max_length=REASON_LENGTH, help_text="For the log.")

    def __init__(self, request: HttpRequest, row: Any) -> None:
        super().__init__(request.POST if request.method == "POST" else None)
        self.request, self.row = request, row
        self.fields["reason"] = self.fields.pop("reason")

    @classmethod
    def allowed(cls, user: Player, row: Any) -> bool:
        return user.has_perm(cls.permission)

    @classmethod
    def applies(cls, row: Any) -> bool:
        """Whether it is worth a button."""
        return True

    def do(self) -> str:
        """Do it and say what was done, or raise a `Problem`."""
        raise NotImplementedError

    def answer(self, page: "PageAdmin", done: str) -> HttpResponse:
        page.message_user(self.request, done)
        return redirect(page.url("change", self.row.pk))


class ReadOnlyAdmin(admin.ModelAdmin[Any]):
    """Shows the columns of `list_display` and no others, so a new column starts out hidden."""

    list_per_page = 50
    show_facets = admin.ShowFacets.NEVER
    show_full_result_count = False

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        return self.list_display

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        # Django lets the query string filter on any column, which would spell out a hidden one.
        offered = {getattr(kind, "parameter_name", f"{kind}__exact") for kind in self.list_filter}
        return lookup in offered and "\0" not in value

    def response_action(self, *args: Any, **kwargs: Any) -> Any:
        try:
            return super().response_action(*args, **kwargs)
        except ValidationError as error:
            raise BadRequest("The selection is not a list of ids.") from error

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class PageAdmin(ReadOnlyAdmin):
    """Each row has a page of its own in place of Django's form, and `deeds`."""

    template: str
    deeds: Sequence[type[Deed]] = ()

    def facts(self, request: HttpRequest, row: Any) -> dict[str, Any]:
        """What `template` shows."""
        raise NotImplementedError

    def url(self, name: str, *args: object) -> str:
        return reverse(f"admin:{self.opts.app_label}_{self.opts.model_name}_{name}", args=args)

    def route(self, pattern: str, view: Any, name: str, **arguments: Any) -> URLPattern:
        """A page for those who may view this model."""

        def guarded(request: HttpRequest, **kwargs: Any) -> Any:
            if not self.has_view_permission(request):
                raise PermissionDenied
            return view(request, **kwargs)

        name = f"{self.opts.app_label}_{self.opts.model_name}_{name}"
        return path(pattern, self.admin_site.admin_view(guarded), arguments, name)

    def get_urls(self) -> list[URLPattern]:
        deeds = [
            self.route(f"<object_id>/{deed.slug}/", self.deed_view, deed.slug, deed=deed)
            for deed in self.deeds
        ]
        return [*deeds, *super().get_urls()]

    def find(self, request: HttpRequest, object_id: str) -> Any:
        if row := self.get_object(request, object_id):
            return row
        raise Http404

    def render(self, request: HttpRequest, template: str, **context: Any) -> HttpResponse:
        frame = self.admin_site.each_context(request) | {"opts": self.opts}
        return TemplateResponse(request, template, frame | context)

    def change_view(
        self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        if request.method == "POST" or not self.has_view_permission(request):
            raise PermissionDenied
        row, user = self.find(request, object_id), staff_member(request)
        buttons = [
            (deed.label, self.url(deed.slug, row.pk))
            for deed in self.deeds
            if deed.applies(row) and deed.allowed(user, row)
        ]
        page = {"title": str(row), "buttons": buttons, "log": log_of(row)}
        return self.render(request, self.template, **page | self.facts(request, row))

    def deed_view(self, request: HttpRequest, object_id: str, deed: type[Deed]) -> HttpResponse:
        row = self.find(request, object_id)
        if not deed.allowed(staff_member(request), row):
            raise PermissionDenied
        form = deed(request, row)
        if form.is_valid():
            try:
                with transaction.atomic():
                    done = form.do()
                    log(request, row, done, form.cleaned_data["reason"])
            except Problem as problem:
                form.add_error(None, str(problem.detail))
            else:
                return form.answer(self, done)
        return self.render(request, "admin/deed.html", title=deed.label, form=form, parent=row)
