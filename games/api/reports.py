"""Reporting a player or a table's name. The route for a message is beside the talk."""

from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from common.limits import spend
from common.rest.examples import example
from common.rest.problems import refuses
from games.actions import reports
from games.api.talk import ReportSerializer
from games.state.problems import WrongStatus
from players.authentication import caller


@example({"reason": "The name is an insult."})
class TableReportSerializer(ReportSerializer):
    invite = serializers.CharField(
        required=False, allow_blank=True, help_text="For a private table where you have no seat."
    )


@example({"reason": "Threatens the others."})
class PlayerReportSerializer(TableReportSerializer):
    table = serializers.UUIDField(
        required=False, help_text="Where it happened, so that staff can read the talk there."
    )


class PlayerReport(APIView):
    @extend_schema("report_player", request=PlayerReportSerializer, responses={204: None})
    def post(self, request: Request, player_id: UUID) -> Response:
        """Bring a player's name or conduct to the administrator's attention.

        Sending it again is harmless.
        """
        body, me = PlayerReportSerializer.read(request), caller(request)
        spend("reports", me.id)
        reports.report_player(player_id, me, **body)
        return Response(status=204)


class TableReport(APIView):
    @extend_schema("report_table", request=TableReportSerializer, responses={204: None})
    @refuses(WrongStatus)
    def post(self, request: Request, table_id: UUID) -> Response:
        """Bring the name of a table that you can see to the administrator's attention.

        Sending it again is harmless. A table with no name is `wrong_status`.
        """
        body, me = TableReportSerializer.read(request), caller(request)
        spend("reports", me.id)
        reports.report_table(table_id, me, **body)
        return Response(status=204)
