apiVersion: v1
kind: Service
metadata:
  name: {{ include "evenhand.name" . }}
  labels: {{- include "evenhand.labels" . | nindent 4 }}
spec:
  type: {{ .Values.service.type }}
  {{- if .Values.checksOnly }}
  sessionAffinity: ClientIP  # LiteLLM's answer must reach the replica that saw its question.
  {{- end }}
  selector: {{- include "evenhand.selector" . | nindent 4 }}
  ports:
    - {name: http, port: {{ .Values.service.port }}, targetPort: http}
