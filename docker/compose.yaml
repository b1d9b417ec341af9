# Set ADMIN_KEY and POSTGRES_PASSWORD, here in docker/.env or in the environment, then:
#   docker compose -f docker/compose.yaml up --detach
services:
  skyhelm:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    environment:
      ADMIN_KEY: ${ADMIN_KEY:?Choose the key that creates campaigns}
      DATABASE_URL: postgres://skyhelm@postgres/skyhelm
      # Outside the URL, a password needs no escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?Choose a password for Postgres}
      OPEN_SIGNUP: ${OPEN_SIGNUP:-}
      RATE_LIMIT: ${RATE_LIMIT:-}
      TRUST_PROXY: ${TRUST_PROXY:-}
      WORKERS: ${WORKERS:-}
      WORK_QUEUE: ${WORK_QUEUE:-}
      LOG_LEVEL: ${LOG_LEVEL:-}
    ports:
      - ${PUBLISH:-127.0.0.1:3000}:3000
    depends_on:
      postgres:
        condition: service_healthy
    read_only: true
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']
    stop_grace_period: 20s
    restart: unless-stopped

  postgres:
    image: postgres:15-bookworm
    environment:
      POSTGRES_USER: skyhelm
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Choose a password for Postgres}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, skyhelm]
      interval: 5s
      retries: 12
    restart: unless-stopped

volumes:
  postgres:
    name: skyhelm-postgres
