FROM python:3.11-slim-bookworm AS build
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
WORKDIR /source
COPY requirements/postgres.txt requirements/
RUN python -m venv --without-pip /opt/evenhand \
    && pip --python /opt/evenhand/bin/python install --no-cache-dir --requirement requirements/postgres.txt
COPY . .
RUN pip --python /opt/evenhand/bin/python install --no-cache-dir --no-deps .

FROM python:3.11-slim-bookworm
COPY --from=build /opt/evenhand /opt/evenhand
ENV PATH=/opt/evenhand/bin:$PATH PYTHONUNBUFFERED=1 EVENHAND_HOST=0.0.0.0 EVENHAND_PORT=8080
# ONNX Runtime reports usage to its makers unless told not to.
ENV ORT_DISABLE_TELEMETRY=1
RUN useradd --uid 10001 --user-group --no-log-init --create-home --shell /usr/sbin/nologin evenhand
# By number, so that Kubernetes can verify runAsNonRoot.
USER 10001:10001
WORKDIR /home/evenhand
EXPOSE 8080
# http.client, because urllib would send the probe to HTTP_PROXY.
HEALTHCHECK --interval=15s --timeout=5s --start-period=60s \
    CMD ["python", "-c", "import http.client, os; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['EVENHAND_PORT'])); c.request('GET', '/readyz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["proxy"]
CMD ["serve"]
