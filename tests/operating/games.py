"""A game in mid-trick on a real server, and what must still hold wherever it is taken."""

from urllib.parse import urlsplit

from games.rules.replay import verify
from tests.support.people import Party


def in_mid_trick(view):
    """Past the first trick, with a card on the table, and waiting for a person."""
    tricks = view["rounds"][0]["tricks"]
    waits_for_a_person = any(view["seats"][wait["seat"]]["player"] for wait in view["waiting"])
    return len(tricks) > 1 and tricks[-1]["cards"] and waits_for_a_person


class Keepsake:
    """Three people and a bot, a guest in a browser, and the site's push key."""

    def __init__(self, service):
        self.service, self.port = service, urlsplit(service.url).port
        rules = {"max_rounds": 1, "finish_early": False}
        self.table = Party(service.person, bots=["easy"], rules=rules, turn_seconds=3600)
        self.table.play_until(in_mid_trick)
        self.browser = service.http()
        csrf = {"X-CSRFToken": self.browser.get("/session").json()["csrf_token"]}
        self.browser.post("/session/guest", json={"name": "Rīga ♥"}, headers=csrf)
        self.before = self.seen()

    def seen(self):
        return {
            "views": [person.view(self.table.id) for person in self.table.people],
            "events": self.table.people[0].events(self.table.id),
            "browser": self.browser.get("/me").raise_for_status().json(),
            "push": self.browser.get("/push").raise_for_status().json(),
        }

    def move_on(self):
        self.table.play_until(lambda view: view["seq"] > self.before["views"][0]["seq"])

    def goes_on_from_where_it_was(self):
        self.service.serve(port=self.port)
        assert self.seen() == self.before
        self.table.finish()
        verdict = verify(self.table.record())
        assert (verdict.rounds, verdict.deals_checked) == (1, 1)
        assert self.service.person().create(bots=["easy"])["status"] == "open"
