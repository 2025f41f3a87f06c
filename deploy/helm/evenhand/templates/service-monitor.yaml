{{- if .Values.serviceMonitor.enabled }}
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: {{ include "evenhand.name" . }}
  labels: {{- merge (dict) .Values.serviceMonitor.labels (include "evenhand.labels" . | fromYaml) | toYaml | nindent 4 }}
spec:
  selector:
    matchLabels: {{- include "evenhand.identity" . | nindent 6 }}
  endpoints:
    - port: http
      path: /metrics
      interval: {{ .Values.serviceMonitor.interval }}
      # The rules and the dashboard tell deployments apart by job.
      relabelings:
        - {action: replace, targetLabel: job, replacement: "{{ .Release.Namespace }}/{{ include "evenhand.name" . }}"}
      {{- with .Values.secret.adminToken }}
      authorization:
        credentials: {name: {{ $.Values.secret.name | quote }}, key: {{ quote . }}}
      {{- end }}
{{- end }}
