# The proxy, Prometheus and Grafana, on this host's loopback only. See docs/deploying.md.
name: evenhand

services:
  proxy:
    build: ..
    image: evenhand:0.1.0
    command: ["${EVENHAND_COMMAND:-demo}"]
    environment:
      EVENHAND_UPSTREAM:
      EVENHAND_POLICY:
      EVENHAND_WORKERS:
      EVENHAND_THREADS:
      EVENHAND_TIMEOUT:
      EVENHAND_MAX_BODY_MB:
      EVENHAND_BODY_MEMORY_MB:
      EVENHAND_DRAIN_SECONDS:
      EVENHAND_MAX_IN_FLIGHT:
      EVENHAND_AUDIT_FILE:
      EVENHAND_AUDIT_MAX_MB:
      EVENHAND_AUDIT_EXCERPTS:
      EVENHAND_STORE:
      EVENHAND_KEEP_TEXT:
      EVENHAND_SAMPLE_RATE:
      EVENHAND_STORE_DAYS:
      EVENHAND_STORE_MAX_MB:
      EVENHAND_MODERATIONS:
      EVENHAND_TWIN_RATE:
      EVENHAND_TWIN_CALLS_PER_HOUR:
      EVENHAND_UPSTREAM_KEY:
      EVENHAND_CLIENT_KEYS:
      EVENHAND_ADMIN_TOKEN:
    ports: ["127.0.0.1:8080:8080"]
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    stop_grace_period: 1h # The proxy ends by itself, soon after EVENHAND_DRAIN_SECONDS.
    restart: unless-stopped

  # With `--profile store`, and EVENHAND_STORE=postgresql://evenhand:PASSWORD@postgres/evenhand for the proxy.
  postgres:
    profiles: [store]
    image: postgres:17
    environment:
      POSTGRES_USER: evenhand
      POSTGRES_PASSWORD: # It does not start without one.
    volumes: ["postgres:/var/lib/postgresql/data"]
    restart: unless-stopped

  prometheus:
    image: prom/prometheus:v2.53.4
    ports: ["127.0.0.1:9090:9090"]
    configs:
      - {source: admin-token, target: /etc/prometheus/admin-token}
    volumes:
      - ./prometheus/prometheus.yaml:/etc/prometheus/prometheus.yml:ro
      - ./helm/evenhand/files/rules.yaml:/etc/prometheus/rules.yaml:ro
      - prometheus:/prometheus
    restart: unless-stopped

  grafana:
    image: grafana/grafana:11.6.0
    ports: ["127.0.0.1:3000:3000"]
    environment:
      # Read-only and without accounts, so that there is no default password.
      GF_AUTH_ANONYMOUS_ENABLED: "true"
      GF_AUTH_ANONYMOUS_ORG_ROLE: Viewer
      GF_AUTH_DISABLE_LOGIN_FORM: "true"
      GF_SECURITY_DISABLE_INITIAL_ADMIN_CREATION: "true"
      GF_ANALYTICS_REPORTING_ENABLED: "false"
      GF_ANALYTICS_CHECK_FOR_UPDATES: "false"
      GF_ANALYTICS_CHECK_FOR_PLUGIN_UPDATES: "false"
      GF_NEWS_NEWS_FEED_ENABLED: "false"
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/dashboards/evenhand.json
    volumes:
      - ./grafana/datasources.yaml:/etc/grafana/provisioning/datasources/evenhand.yaml:ro
      - ./grafana/dashboards.yaml:/etc/grafana/provisioning/dashboards/evenhand.yaml:ro
      - ./helm/evenhand/files/dashboard.json:/etc/grafana/dashboards/evenhand.json:ro
    depends_on: [prometheus]
    restart: unless-stopped

configs:
  admin-token:
    content: "${EVENHAND_ADMIN_TOKEN:-none}" # A proxy without a token ignores the header.

volumes:
  postgres:
  prometheus:
