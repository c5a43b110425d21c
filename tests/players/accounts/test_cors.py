import runpy

import pytest

APP = "https://app.example.org"


@pytest.fixture
def allowed(settings, monkeypatch):
    monkeypatch.setenv("HEARTS_CORS_ORIGINS", "https://other.example.org, https://App.example.org/")
    read = runpy.run_module("hearts_site.settings.api")
    settings.CORS_ALLOWED_ORIGINS = read["CORS_ALLOWED_ORIGINS"]


def test_no_origin_is_allowed_by_default(http):
    assert "access-control-allow-origin" not in http().get("/me", headers={"Origin": APP}).headers


@pytest.mark.filterwarnings("ignore:.*found in sys.modules")
@pytest.mark.usefixtures("allowed")
def test_a_listed_origin_may_use_the_headers_of_the_api_but_no_cookies(http):
    asked = http().options("/me", headers={"Origin": APP, "Access-Control-Request-Method": "PATCH"})
    refusal = http().get("/me", headers={"Origin": APP})
    stranger = http().get("/me", headers={"Origin": "https://example.org"})

    for header in ("authorization", "idempotency-key", "if-none-match", "last-event-id"):
        assert header in asked.headers["access-control-allow-headers"]
    assert refusal.headers["access-control-allow-origin"] == APP
    exposed = refusal.headers["access-control-expose-headers"]
    assert exposed == "Date, ETag, Preference-Applied, Retry-After"
    assert "access-control-allow-credentials" not in refusal.headers
    assert "access-control-allow-origin" not in stranger.headers
