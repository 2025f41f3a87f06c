{{- if .Values.dashboard.enabled }}
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ include "evenhand.name" . }}-dashboard
  labels: {{- merge (dict) .Values.dashboard.labels (include "evenhand.labels" . | fromYaml) | toYaml | nindent 4 }}
data:
  evenhand.json: | {{- .Files.Get "files/dashboard.json" | nindent 4 }}
{{- end }}
