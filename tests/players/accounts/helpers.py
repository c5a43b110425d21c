"""What the tests of accounts share."""

import re

PASSWORD, NEW_PASSWORD = "thirteen tricks a round", "never lead the queen"
NORTH = {"username": "North", "email": "north@example.org", "password": PASSWORD}


def key_in(text):
    return re.search(r"\?key=(\S+)", text)[1]


def sign_in(client, login="north", password=PASSWORD, **more):
    """On success the client goes on with its new token."""
    response = client.post("/tokens", json={"login": login, "password": password, **more})
    if response.is_success:
        client.headers["Authorization"] = f"Bearer {response.json()['token']}"
    return response


def submit(client, url, **fields):
    """Open a page and send its form, as a browser would."""
    page = client.get(url)
    assert page.status_code == 200, page.text
    csrf = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', page.text)[1]
    return client.post(url, data={"csrfmiddlewaretoken": csrf, **fields})


class Browser:
    """A page's script: it has cookies, and sends the CSRF token that it was last given."""

    def __init__(self, http):
        self.http = http
        self.send("GET", "/session")

    def send(self, method, path, body=None):
        response = self.http.request(method, path, json=body)
        if response.content and "csrf_token" in response.json():
            self.http.headers["X-CSRFToken"] = response.json()["csrf_token"]
        return response
