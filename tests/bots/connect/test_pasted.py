import pytest

from games.bots.connect import pasted
from games.rules.errors import Malformed

ID = "6f1c7a52-9d0e-4b8a-a3f4-2c5d8e7b1f90"


@pytest.mark.parametrize(
    ("typed", "site"),
    [
        (" https://hearts.example/ \r\n", "https://hearts.example"),
        ("<HTTPS://Hearts.Example/api/v1/>", "https://hearts.example"),
        ("hearts.example/account/bots?new=1", "https://hearts.example"),
        ("http://hearts.example:8000/api/v1", "http://hearts.example:8000"),
        ("localhost:8000", "http://localhost:8000"),
        ("[::1]:8000/", "http://[::1]:8000"),
    ],
)
def test_an_address_is_read_as_pasted(typed, site):
    assert str(pasted.site(typed)) == site


@pytest.mark.parametrize("typed", ["", "ftp://hearts.example", "http://", "h:port", "my server"])
def test_what_is_no_address_is_refused(typed):
    with pytest.raises(Malformed, match="must be a server's address"):
        pasted.site(typed)


@pytest.mark.parametrize("form", [" {}\r\n", "Bearer {}", "'authorization: bearer  {}'", '"{}"'])
def test_a_token_is_read_as_pasted(form):
    assert pasted.token(form.format("-a_B9-")) == "-a_B9-"


@pytest.mark.parametrize("typed", [" ", "./secret", "https://secret.example", "secret\nmore"])
def test_what_is_no_token_is_refused_and_not_repeated(typed):
    with pytest.raises(Malformed) as refusal:
        pasted.token(typed)

    assert "secret" not in str(refusal.value)


@pytest.mark.parametrize(
    ("typed", "path", "body"),
    [
        (" k7mx-42rh ", "/join", {"code": "k7mx-42rh"}),
        (f"(https://h.example/tables/{ID}?invite=ab12).", f"/tables/{ID}/join", {"invite": "ab12"}),
        (f"https://h.example/tables/{ID.upper()}", f"/tables/{ID}/join", {}),
    ],
)
def test_a_table_is_named_by_its_link_or_code(typed, path, body):
    assert pasted.join_request(typed) == (path, body)
