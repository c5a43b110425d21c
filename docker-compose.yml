# Production. The three required values come from the environment or from a .env file:
# docs/operating.md says how to make them.

x-app: &app
  build: .
  restart: unless-stopped
  init: true
  # Docker's default driver keeps every line for ever. This one keeps 100 MB.
  logging:
    driver: local
  environment:
    HEARTS_SECRET_KEY: ${HEARTS_SECRET_KEY:?set it to a long random string}
    HEARTS_URL: ${HEARTS_URL:?set it to the address that players use}
    HEARTS_PROXIES: ${HEARTS_PROXIES:-0}
    HEARTS_THROTTLE: ${HEARTS_THROTTLE:-true}
    HEARTS_CORS_ORIGINS: ${HEARTS_CORS_ORIGINS:-}
    HEARTS_METRICS_TOKEN: ${HEARTS_METRICS_TOKEN:-}
    HEARTS_LOG_FORMAT: ${HEARTS_LOG_FORMAT:-}
    HEARTS_LOG_LEVEL: ${HEARTS_LOG_LEVEL:-}
    HEARTS_FCM_CREDENTIALS: ${HEARTS_FCM_CREDENTIALS:-}
    HEARTS_NOTICE_ALLOWED_HOSTS: ${HEARTS_NOTICE_ALLOWED_HOSTS:-}
    HEARTS_NOTICE_GRACE_SECONDS: ${HEARTS_NOTICE_GRACE_SECONDS:-}
    EMAIL_URL: ${EMAIL_URL:-}
    DEFAULT_FROM_EMAIL: ${DEFAULT_FROM_EMAIL:-}
    DATABASE_URL: postgres://hearts@postgres/hearts
    # Apart from the URL, so that any character may be in it.
    PGPASSWORD: &password ${POSTGRES_PASSWORD:?set it to a long random string}
    REDIS_URL: redis://redis
  depends_on:
    migrate:
      condition: service_completed_successfully
    redis:
      condition: service_healthy

x-checks: &checks
  interval: 30s
  timeout: 20s
  start_period: 60s
  start_interval: 3s

services:
  migrate:
    <<: *app
    command: hearts migrate --no-input
    restart: "no"
    depends_on:
      postgres:
        condition: service_healthy

  web:
    <<: *app
    command: hearts serve --web-only --host 0.0.0.0 --port 8000
    ports:
      - ${HEARTS_LISTEN:-127.0.0.1:8000}:8000
    ulimits:
      nofile: 65536 # One for each open stream.
    healthcheck:
      <<: *checks
      test: python -c "from urllib.request import urlopen; urlopen('http://127.0.0.1:8000/healthz')"

  worker:
    <<: *app
    command: celery --app hearts_site worker --queues tables --concurrency 2 --hostname tables@%h
    healthcheck:
      <<: *checks
      test: celery --app hearts_site inspect ping --timeout 10 --destination tables@$$(hostname)

  notice-worker:
    <<: *app
    command: celery --app hearts_site worker --queues notices --pool solo --hostname notices@%h
    healthcheck:
      <<: *checks
      test: celery --app hearts_site inspect ping --timeout 10 --destination notices@$$(hostname)

  # Account mail and reviews can take seconds each, and must delay no bot and no notice.
  slow-worker:
    <<: *app
    command: celery --app hearts_site worker --queues mail,reviews --concurrency 2 --hostname slow@%h
    healthcheck:
      <<: *checks
      test: celery --app hearts_site inspect ping --timeout 10 --destination slow@$$(hostname)

  beat:
    <<: *app
    command: celery --app hearts_site beat
    healthcheck:
      <<: *checks
      test: hearts shell --no-imports -c "from games.actions import uptime; assert uptime.is_beating()"

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: hearts
      POSTGRES_PASSWORD: *password
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      <<: *checks
      test: pg_isready --host 127.0.0.1 --username hearts

  redis:
    image: redis:7
    # Nothing in Redis has to outlive it.
    command: redis-server --save ""
    restart: unless-stopped
    healthcheck:
      <<: *checks
      test: redis-cli ping

volumes:
  postgres:
