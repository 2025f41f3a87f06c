{{- if or .Values.policy .Values.config }}
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ include "evenhand.name" . }}
  labels: {{- include "evenhand.labels" . | nindent 4 }}
data:
  {{- with .Values.policy }}
  policy.yaml: | {{- toYaml . | nindent 4 }}
  {{- end }}
  {{- with .Values.config }}
  config.yaml: | {{- toYaml . | nindent 4 }}
  {{- end }}
{{- end }}
