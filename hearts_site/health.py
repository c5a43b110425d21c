from django.db import DatabaseError, InterfaceError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.csrf import csrf_exempt

from games.models import Table
from hearts_site.problems import respond
from players.rest.problems import MethodNotAllowed, Unavailable


@csrf_exempt
def healthz(request: HttpRequest) -> HttpResponse:
    """200 when tables can be read. Redis is not asked: people can play without it."""
    if request.method not in ("GET", "HEAD"):
        return respond(MethodNotAllowed())
    try:
        Table.objects.exists()
    except (DatabaseError, InterfaceError):
        return respond(Unavailable())
    return JsonResponse({"status": "ok"})
