"""The browser's way in: a cookie that scripts cannot read, in place of a token."""

from django.contrib import auth
from django.middleware.csrf import get_token
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from common.rest.problems import NotAuthenticated, refuses
from players.accounts import membership, passwords, sessions
from players.accounts.problems import Suspended, WrongCredentials
from players.accounts.suspension import suspended_player
from players.api.bodies import CredentialsSerializer, GuestNameSerializer
from players.api.entrance import OpenView
from players.api.shapes import SessionSerializer
from players.authentication import BrowserAuthentication, CsrfFailed, WrongPlayer, check_player
from players.models import Player


class SessionView(OpenView):
    def perform_authentication(self, request: Request) -> None:
        # Check CSRF even with no session, or another site could sign a visitor in as somebody else.
        BrowserAuthentication().enforce_csrf(request)

    def protect_anybody(self, request: Request) -> None:
        """Refuse to end the session of another player than the page was drawn for."""
        if isinstance(user := auth.get_user(request._request), Player):
            check_player(request, user)

    def protect_guest(self, request: Request) -> None:
        """A guest's session is their only way back, so a page for somebody else may not end it."""
        user = auth.get_user(request._request)
        if isinstance(user, Player) and user.is_guest:
            check_player(request, user)

    def answer(self, request: Request, status: int) -> Response:
        user = auth.get_user(request._request)
        player = user.introduce() if isinstance(user, Player) else None
        body: dict[str, object] = {"player": player, "csrf_token": get_token(request._request)}
        if not player and suspended_player(request._request):
            body["suspended"] = True
        return Response(body, status, headers={"Cache-Control": "no-store, no-transform"})


class Session(SessionView):
    @extend_schema("get_session", responses=SessionSerializer)
    def get(self, request: Request) -> Response:
        """Who is signed in on this browser, if anybody, and the CSRF token to send."""
        return self.answer(request, 200)

    @extend_schema(
        "start_session", request=CredentialsSerializer, responses={201: SessionSerializer}
    )
    @refuses(WrongCredentials, NotAuthenticated, CsrfFailed, WrongPlayer)
    def post(self, request: Request) -> Response:
        """Sign this browser in. The CSRF token changes."""
        self.protect_guest(request)
        player = passwords.sign_in(request, **CredentialsSerializer.read(request))
        sessions.start(request._request, player)
        return self.answer(request, 201)

    @extend_schema("end_session", responses={204: None})
    @refuses(CsrfFailed, WrongPlayer)
    def delete(self, request: Request) -> Response:
        """Sign this browser out."""
        self.protect_anybody(request)
        auth.logout(request._request)
        return Response(status=204)


class GuestSession(SessionView):
    @extend_schema(
        "start_guest_session", request=GuestNameSerializer, responses={201: SessionSerializer}
    )
    @refuses(NotAuthenticated, CsrfFailed, WrongPlayer)
    def post(self, request: Request) -> Response:
        """Become a new guest on this browser. The CSRF token changes.

        It is refused while the browser's player is suspended, since their session would be lost.
        """
        if suspended_player(request._request):
            raise Suspended
        self.protect_anybody(request)
        player = membership.welcome_guest(request, **GuestNameSerializer.read(request))
        sessions.start(request._request, player)
        return self.answer(request, 201)
