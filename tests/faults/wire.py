"""Requests as a client on a bad network makes them, each attempt noted with its time."""

import math
import random
import time
from contextlib import suppress
from typing import NamedTuple

import httpx

API = "/api/v1"


class Attempt(NamedTuple):
    began: float
    ended: float
    path: str
    #: The status, "refused" if no process listened, or "cut" if one did but never answered.
    outcome: int | str


class Player(NamedTuple):
    id: str
    headers: dict

    @classmethod
    def of(cls, signed_in):
        return cls(signed_in["player"]["id"], {"Authorization": f"Bearer {signed_in['token']}"})


class Wire:
    def __init__(self, stack, urls, patience):
        self.urls, self.patience, self.attempts = urls, patience, []
        #: When the last fault was over. Before that, nobody gives up.
        self.calm_since = math.inf
        limits = httpx.Limits(max_connections=None, keepalive_expiry=2)
        self.http = stack.enter_context(httpx.Client(timeout=60, limits=limits, trust_env=False))

    @property
    def is_calm(self):
        return self.calm_since < math.inf

    def has_waited(self, since, seconds=0):
        """Whether it is time to give up on something that was due at `since`."""
        return time.monotonic() > max(since, self.calm_since) + self.patience + seconds

    def wait_for(self, condition, since, seconds=0):
        """The first true value of `condition()`, or its false one when it is time to give up."""
        while not (value := condition()) and not self.has_waited(since, seconds):
            time.sleep(0.2)
        return value

    def once(self, url, method, path, **options):
        """The answer, or None. Of a stream that opens, only the headers are read."""
        began, response = time.monotonic(), None
        try:
            with self.http.stream(method, url + path, **options) as answer:
                if answer.headers.get("content-type") != "text/event-stream":
                    answer.read()
            response, outcome = answer, answer.status_code
        except httpx.TransportError as error:
            outcome = "refused" if isinstance(error, httpx.ConnectError) else "cut"
        self.attempts.append(Attempt(began, time.monotonic(), path, outcome))
        return response

    def send(self, player, method, path, body=None, url=None, headers=None):
        """Send the same request, to `url` or to any web process, until it is answered."""
        began = time.monotonic()
        options = {"json": body, "headers": (player.headers if player else {}) | (headers or {})}
        while not self.has_waited(began):
            response = self.once(url or random.choice(self.urls), method, API + path, **options)
            if response is not None and response.status_code < 500:
                return response
            time.sleep(0.5 if response is None else int(response.headers.get("Retry-After", 1)))
        raise AssertionError(f"{method} {path} is never answered")

    def call(self, player, method, path, body=None, **options):
        response = self.send(player, method, path, body, **options)
        assert response.is_success, f"{method} {path}: {response.status_code} {response.text}"
        return response.json() if response.content else None

    def everything(self, player, path):
        results = []
        while path:
            page = self.call(player, "GET", path)
            results, path = results + page["results"], (page["next"] or "").partition(API)[2]
        return results

    def sign_up(self, path, body):
        return Player.of(self.call(None, "POST", path, body))

    def stream(self, player, path, last_id):
        """The lines of one connection to a stream, for as long as it lasts."""
        url, headers = random.choice(self.urls), player.headers | {"Last-Event-ID": str(last_id)}
        with (
            suppress(httpx.TransportError),
            self.http.stream("GET", url + API + path, headers=headers) as response,
        ):
            if response.status_code == 200:
                yield from response.iter_lines()
