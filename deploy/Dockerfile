# From the repository's root:  docker build -f deploy/Dockerfile -t buildmedic .
# BASE may be any Debian or Ubuntu whose Python is 3.11 or later.
ARG BASE=debian:bookworm-slim

FROM ${BASE} AS system
# git fetches the source for container builds.
RUN apt-get update -qq && apt-get install -qq -y --no-install-recommends \
    ca-certificates git python3 && rm -rf /var/lib/apt/lists/*

FROM system AS installed
RUN apt-get update -qq && apt-get install -qq -y --no-install-recommends python3-venv
WORKDIR /source
COPY requirements.txt .
RUN python3 -m venv /opt/buildmedic && /opt/buildmedic/bin/pip install -q -r requirements.txt
COPY . .
RUN /opt/buildmedic/bin/pip install -q --no-deps .

FROM system
RUN useradd --uid 10001 --home-dir /data --shell /usr/sbin/nologin buildmedic \
    && install -d -m 700 -o buildmedic -g buildmedic /data
COPY --from=installed /opt/buildmedic /opt/buildmedic
# It gives up root, and stands first on the PATH so that `docker exec` does too.
COPY deploy/entrypoint.sh /opt/entrypoint/buildmedic
ENV PATH=/opt/entrypoint:/opt/buildmedic/bin:$PATH BUILDMEDIC_HOME=/data PORT=8000 PYTHONUNBUFFERED=1
WORKDIR /data
EXPOSE 8000
HEALTHCHECK --start-period=30s CMD ["python", "-I", "-c", \
    "import os, urllib.request as u; u.build_opener(u.ProxyHandler({})).open('http://127.0.0.1:%s/livez' % os.environ['PORT'])"]
ENTRYPOINT ["buildmedic"]
CMD ["serve", "--host", "0.0.0.0"]
