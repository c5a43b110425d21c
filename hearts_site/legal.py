"""The pages of the operator's privacy policy and terms, and the link to their contact."""

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe


@require_safe
def privacy(request: HttpRequest) -> HttpResponse:
    return _page(request, _("Privacy policy"), settings.PRIVACY_POLICY)


@require_safe
def terms(request: HttpRequest) -> HttpResponse:
    return _page(request, _("Terms of use"), settings.TERMS_OF_USE)


def contact_url() -> str | None:
    contact = settings.OPERATOR_CONTACT
    return contact if "://" in contact else f"mailto:{contact}" if contact else None


def _page(request: HttpRequest, title: str, texts: dict[str, str]) -> HttpResponse:
    if not texts:
        raise Http404
    # The main file's language is not known, which HTML writes as an empty `lang`.
    language = next((code for code in texts if code == get_language()), "")
    context = {"title": title, "text": texts[language], "text_language": language}
    return render(request, "legal.html", context)
