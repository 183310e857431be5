# PostgreSQL, two servers and HAProxy. Choose a password of letters and digits:
#   DATABASE_PASSWORD=... docker compose -f deploy/compose.yaml up --build
#   ssh -C -p 2222 localhost
name: lastlawn

x-server: &server
  build: {context: .., dockerfile: deploy/Dockerfile}
  command: [serve, --listen, "0.0.0.0:2222", --proxy-protocol, --metrics, "0.0.0.0:9100"]
  environment:
    LASTLAWN_DATABASE: postgres://lastlawn:${DATABASE_PASSWORD:?choose a password}@database/lastlawn
  depends_on:
    database: {condition: service_healthy}
  stop_grace_period: 45s
  restart: unless-stopped

services:
  database:
    image: postgres:17
    environment:
      POSTGRES_USER: lastlawn
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD:?choose a password}
    volumes: [data:/var/lib/postgresql/data]
    healthcheck: {test: [CMD, pg_isready, -h, 127.0.0.1, -U, lastlawn], interval: 2s, retries: 30}
    restart: unless-stopped
  one: *server
  two: *server
  balancer:
    image: haproxy:2.8
    environment: {BIND: ":2222", ONE: "one:2222", ONE_HEALTH: 9100, TWO: "two:2222", TWO_HEALTH: 9100}
    volumes: [./haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro]
    ports: ["2222:2222"]
    depends_on: [one, two]
    restart: unless-stopped

volumes:
  data:
