# In this folder:  docker compose up --build
# Settings go in .env beside this file: see env.example, and docs/hosting.md for the profiles.
name: buildmedic

x-buildmedic: &buildmedic
  image: ${IMAGE:-buildmedic}
  # Never a stranger's image of the same name.
  pull_policy: never
  restart: unless-stopped
  stop_grace_period: 45s
  init: true
  user: "10001:10001"
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  depends_on:
    postgres: { condition: service_healthy, required: false }

services:
  service:
    <<: *buildmedic
    build: { context: .., dockerfile: deploy/Dockerfile }
    env_file: [{ path: .env, required: false }]
    environment:
      # It holds the App's key, so it gets no engine: builds are the builder's.
      BUILDMEDIC_BUILD_WORKERS: "0"
      PORT: "8000"
    # Put a tunnel, or a proxy that speaks HTTPS, in front.
    ports: ["${LISTEN:-127.0.0.1:8000}:8000"]
    volumes: ["data:/data"]
    tmpfs: [/tmp]

  # Runs `/medic repro` on the host's engine. It is given neither .env nor the data volume.
  builder:
    <<: *buildmedic
    profiles: [builder]
    command: [builder]
    env_file: [{ path: builder.env, required: false }]
    environment:
      BUILDMEDIC_JOBS_URL: ${BUILDMEDIC_JOBS_URL:-}
      BUILDMEDIC_PROXY_IMAGE: ${BUILDMEDIC_PROXY_IMAGE:-}
      DOCKER_HOST: unix:///run/engine.sock
    group_add: ["${ENGINE_GROUP:-0}"]
    # /tmp holds clones, which may not fit in memory.
    volumes: ["${ENGINE_SOCKET:-/var/run/docker.sock}:/run/engine.sock", /tmp]
    healthcheck: { disable: true }

  # Only makes the image: the builder starts a proxy from it for each build.
  proxy:
    profiles: [proxy]
    image: ${BUILDMEDIC_PROXY_IMAGE:-buildmedic-proxy}
    pull_policy: never
    build: proxy
    entrypoint: ["true"]
    network_mode: none

  postgres:
    profiles: [postgres]
    image: ${POSTGRES_IMAGE:-postgres:15}
    restart: unless-stopped
    environment:
      POSTGRES_USER: buildmedic
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes: ["jobs:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, since during its first start it listens only on a socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, buildmedic]
      interval: 2s
      retries: 30

volumes:
  data:
  jobs:
