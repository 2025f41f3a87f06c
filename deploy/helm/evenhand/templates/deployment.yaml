{{- $secret := .Values.secret }}
{{- $keys := dict "EVENHAND_UPSTREAM_KEY" $secret.upstreamKey "EVENHAND_CLIENT_KEYS" $secret.clientKeys "EVENHAND_ADMIN_TOKEN" $secret.adminToken "EVENHAND_STORE" $secret.store }}
{{- if and $secret.store (not $secret.adminToken) }}
{{- fail "set secret.adminToken too, or nobody can read the store" }}
{{- end }}
{{- if and $secret.upstreamKey (not $secret.clientKeys) (not .Values.config.tenants) }}
{{- fail "set secret.clientKeys too, or anyone who reaches the Service could spend the upstream key" }}
{{- end }}
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ include "evenhand.name" . }}
  labels: {{- include "evenhand.labels" . | nindent 4 }}
spec:
  {{- if not .Values.autoscaling.enabled }}
  replicas: {{ .Values.replicas }}
  {{- end }}
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 25%}
  selector:
    matchLabels: {{- include "evenhand.selector" . | nindent 6 }}
  template:
    metadata:
      labels: {{- include "evenhand.selector" . | nindent 8 }}
      annotations:
        # A policy is reloaded, but the config file is read only at the start.
        checksum/config: {{ toJson .Values.config | sha256sum | quote }}
        {{- with .Values.podAnnotations }}
        {{- toYaml . | nindent 8 }}
        {{- end }}
    spec:
      {{- include "evenhand.pod" . | nindent 6 }}
      # 20 before the signal, then the drain, and 20 to write the last records.
      terminationGracePeriodSeconds: {{ .Values.settings.drain_seconds | default .Values.config.drain_seconds | default 30 | ceil | add 40 }}
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {{- include "evenhand.selector" . | nindent 14 }}
      containers:
        - name: proxy
          {{- include "evenhand.container" . | nindent 10 }}
          args: [serve{{ if .Values.config }}, --config, /etc/evenhand/config.yaml{{ end }}]
          env:
            {{- include "evenhand.env" (list . $keys) | nindent 12 }}
            {{- range $name, $value := .Values.settings }}
            {{- if has $name (list "upstream" "policy" "host" "port" "upstream_key" "client_keys" "admin_token" "store") }}
            {{- fail (printf "settings.%s is set by the chart: see upstream, policy, service and secret" $name) }}
            {{- end }}
            - name: EVENHAND_{{ upper $name }}
              value: {{ include "evenhand.text" $value }}
            {{- end }}
          ports:
            - {name: http, containerPort: 8080}
          startupProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 2
            failureThreshold: 60
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 5
            timeoutSeconds: 3
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            timeoutSeconds: 5
            failureThreshold: 6
          lifecycle:
            # Time for the Service to stop sending requests here, and for one last scrape.
            preStop:
              exec: {command: [sleep, "20"]}
          resources: {{- toYaml .Values.resources | nindent 12 }}
