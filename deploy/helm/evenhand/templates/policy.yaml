{{- with .Values.policy }}
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ include "evenhand.name" $ }}-policy
  labels: {{- include "evenhand.labels" $ | nindent 4 }}
data:
  policy.yaml: | {{- toYaml . | nindent 4 }}
{{- end }}
