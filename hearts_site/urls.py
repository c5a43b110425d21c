from csp.decorators import csp_update
from django.contrib import admin
from django.urls import include, path
from django.views.generic import RedirectView
from drf_spectacular.views import SpectacularJSONAPIView, SpectacularSwaggerSplitView
from rest_framework.negotiation import DefaultContentNegotiation

from hearts_site import language, pages
from hearts_site.health import healthz
from players.rest.codec import Renderer

schema = SpectacularJSONAPIView.as_view(renderer_classes=[Renderer])
docs = SpectacularSwaggerSplitView.as_view(content_negotiation_class=DefaultContentNegotiation)
# Swagger UI styles its elements inline, and has its icons inside its stylesheet.
for_swagger = csp_update(
    {"style-src": ["'self'", "'unsafe-inline'"], "img-src": ["'self'", "data:"]}
)

urlpatterns = [
    path("", include("games.web.urls")),
    path("manifest.webmanifest", pages.manifest),
    path("service-worker.js", pages.service_worker),
    path("words/<slug:language>.js", language.words),
    path("healthz", healthz),
    # The admin's own form would leave the other devices signed in, and meet no limit.
    path("admin/password_change/", RedirectView.as_view(pattern_name="forgot_password")),
    path("account/", include("players.accounts.pages")),
    path("admin/", admin.site.urls),
    path("api/v1/schema", schema, name="schema"),
    path("api/v1/docs", for_swagger(docs), name="docs"),
    path("api/v1/", include("players.api.urls")),
    path("api/v1/", include("players.api.notice_urls")),
    path("api/v1/", include("games.api.urls")),
    path("api/v1/", include("games.api.account_urls")),
    path("api/v1/", include("games.api.stream_urls")),
]

handler400 = "hearts_site.problems.bad_request"
handler404 = "hearts_site.problems.not_found"
handler500 = "hearts_site.problems.server_error"
