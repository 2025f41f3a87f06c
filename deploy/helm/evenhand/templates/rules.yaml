{{- if .Values.rules.enabled }}
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: {{ include "evenhand.name" . }}
  labels: {{- merge (dict) .Values.rules.labels (include "evenhand.labels" . | fromYaml) | toYaml | nindent 4 }}
spec: {{- .Files.Get "files/rules.yaml" | nindent 2 }}
{{- end }}
