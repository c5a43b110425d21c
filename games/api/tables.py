"""Opening, finding and joining tables."""

from uuid import UUID

from django.db.models import Prefetch
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games import perspective
from games.actions import lobby
from games.api import bodies, shapes
from games.api.play import own_view
from games.models import LIVE, Seat, Table, Visibility
from games.problems import TableFull
from games.rules.sight import Json
from games.snapshot import seat_of
from players.authentication import caller
from players.models import Player
from players.rest.paging import paginate
from players.rest.problems import refuses


class Tables(APIView):
    @extend_schema(
        "list_tables", parameters=[bodies.TablesQuery], responses=shapes.TablePageSerializer
    )
    def get(self, request: Request) -> Response:
        """The public tables, or mine, newest first."""
        query, me = bodies.TablesQuery.read(request), caller(request)
        if query.get("my_turn"):
            tables = Table.objects.filter(id__in=_waiting_for(me))
        elif query.get("mine"):
            tables = Table.objects.filter(seats__player=me)
        else:
            tables = Table.objects.filter(visibility=Visibility.PUBLIC)
        if "status" in query:
            tables = tables.filter(status=query["status"])
        tables = tables.prefetch_related(Prefetch("seats", Seat.objects.select_related("player")))
        return paginate(request, tables, ("-created_at", "-id"), lambda table: _summary(table, me))

    @extend_schema(
        "create_table", request=bodies.NewTableSerializer, responses={201: shapes.ViewSerializer}
    )
    def post(self, request: Request) -> Response:
        """Open a table and take seat 0. It starts by itself when its last seat is taken."""
        state = lobby.create(caller(request), **bodies.NewTableSerializer.read(request))
        return own_view(request, state, 201)


def _waiting_for(player: Player) -> list[UUID]:
    seats = player.seats.filter(table__status__in=LIVE)
    return [
        table_id
        for table_id, number, waiting in seats.values_list("table_id", "number", "table__waiting")
        if any(wait["seat"] == number for wait in waiting)
    ]


def _summary(table: Table, player: Player) -> Json:
    seats = list(table.seats.all())
    mine = seat_of(seats, player)
    return perspective.summary(table, seats, mine.number if mine else None)


class Join(APIView):
    @extend_schema("join_table", request=bodies.JoinSerializer, responses=shapes.ViewSerializer)
    @refuses(TableFull)
    def post(self, request: Request, table_id: UUID) -> Response:
        """Take the lowest free seat. Joining twice is harmless."""
        body = bodies.JoinSerializer.read(request)
        return own_view(request, lobby.join(table_id, caller(request), **body))
