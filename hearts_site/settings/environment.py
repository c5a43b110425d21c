"""Where this site runs: its services, its data folder, its secret key and its address."""

import secrets
from pathlib import Path
from urllib.parse import urlsplit

import django_stubs_ext
import environ
from django.core.exceptions import ImproperlyConfigured

from hearts_site.keys import kept_key

django_stubs_ext.monkeypatch()

env = environ.Env()
DATABASE_URL = env.str("DATABASE_URL", "")
REDIS_URL = env.str("REDIS_URL", "")
#: Begins every Redis key and channel, so that several sites can share one Redis.
REDIS_PREFIX = env.str("HEARTS_REDIS_PREFIX", "hearts")
DATA_DIR = Path(env.str("HEARTS_DATA_DIR", "") or "hearts-data").expanduser().resolve()
PRODUCTION = env.bool("HEARTS_PRODUCTION", False)
THROTTLE = env.bool("HEARTS_THROTTLE", True)

if PRODUCTION:
    required = ("HEARTS_SECRET_KEY", "HEARTS_URL", "DATABASE_URL", "REDIS_URL")
    if missing := [name for name in required if not env.str(name, "")]:
        raise ImproperlyConfigured(f"Production needs {', '.join(missing)} in the environment.")
else:
    DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)

SECRET_KEY = env.str("HEARTS_SECRET_KEY", "") or kept_key(
    DATA_DIR / "secret-key", lambda: secrets.token_urlsafe(48)
)
DEBUG = False

#: Links in mail and notices begin with this, never with a request's own Host header.
PUBLIC_URL = env.str("HEARTS_URL", "").strip().rstrip("/")
if PUBLIC_URL:
    address = urlsplit(PUBLIC_URL)
    if address.scheme not in ("http", "https") or not address.hostname or address.path:
        raise ImproperlyConfigured("HEARTS_URL must look like https://hearts.example.org.")
    ALLOWED_HOSTS = [address.hostname, "localhost", "127.0.0.1", "[::1]"]
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL.lower()]
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = address.scheme == "https"
else:
    PUBLIC_URL = "http://127.0.0.1:8000"
    ALLOWED_HOSTS = ["*"]

#: How many proxies stand in front. With none, X-Forwarded-* headers are ignored.
PROXIES = env.int("HEARTS_PROXIES", 0)
if PROXIES:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
