{{/* Short enough to leave room for a Job's suffixes. */}}
{{- define "evenhand.name" -}}
{{- if contains "evenhand" .Release.Name -}}
{{ .Release.Name | trunc 40 | trimSuffix "-" }}
{{- else -}}
{{ .Release.Name | trunc 31 | trimSuffix "-" }}-evenhand
{{- end -}}
{{- end }}

{{- define "evenhand.identity" -}}
app.kubernetes.io/name: evenhand
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end }}

{{- define "evenhand.selector" -}}
{{ include "evenhand.identity" . }}
app.kubernetes.io/component: proxy
{{- end }}

{{- define "evenhand.labels" -}}
{{ include "evenhand.identity" . }}
app.kubernetes.io/version: {{ .Chart.AppVersion | quote }}
app.kubernetes.io/managed-by: {{ .Release.Service }}
{{- end }}

{{/* Helm reads every number as a float, and would print a million as 1e+06. */}}
{{- define "evenhand.text" -}}
{{ kindIs "string" . | ternary . (toJson .) | quote }}
{{- end }}

{{/* What the proxy's pods and replay's share. It ends within `volumes`, for the caller to add to. */}}
{{- define "evenhand.pod" -}}
automountServiceAccountToken: false
# A Service named evenhand would otherwise set EVENHAND_* variables.
enableServiceLinks: false
securityContext:
  runAsNonRoot: true
  {{- with .Values.userId }}
  runAsUser: {{ int . }}
  runAsGroup: {{ int . }}
  fsGroup: {{ int . }}
  {{- end }}
  seccompProfile: {type: RuntimeDefault}
{{- with .Values.image.pullSecrets }}
imagePullSecrets:
  {{- range . }}
  - name: {{ . | quote }}
  {{- end }}
{{- end }}
{{- range $field := list "nodeSelector" "tolerations" "affinity" }}
{{- with get $.Values $field }}
{{ $field }}: {{ toJson . }}
{{- end }}
{{- end }}
volumes:
  - {name: tmp, emptyDir: {}}
  {{- if or .Values.policy .Values.config }}
  - name: files
    configMap: {name: {{ include "evenhand.name" . }}}
  {{- end }}
  {{- range .Values.extraVolumes }}
  - {{ toJson . }}
  {{- end }}
{{- end }}

{{/* The same for their containers. It ends within `volumeMounts`. */}}
{{- define "evenhand.container" -}}
image: "{{ .Values.image.repository }}:{{ .Values.image.tag | default .Chart.AppVersion }}"
imagePullPolicy: {{ .Values.image.pullPolicy }}
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities: {drop: [ALL]}
volumeMounts:
  - {name: tmp, mountPath: /tmp}
  {{- if or .Values.policy .Values.config }}
  # The whole folder: a file mounted by subPath is never updated.
  - {name: files, mountPath: /etc/evenhand, readOnly: true}
  {{- end }}
  {{- range .Values.extraVolumeMounts }}
  - {{ toJson . }}
  {{- end }}
{{- end }}

{{/* Takes the root context, and a mapping from variables to keys of the Secret. */}}
{{- define "evenhand.env" -}}
{{- $values := (first .).Values -}}
{{- $config := $values.config | default dict -}}
{{- $upstream := $values.upstream | default $config.upstream | default "" -}}
{{- if and $values.checksOnly (or $upstream $config.upstreams $values.replay.enabled) }}
{{- fail "checksOnly forwards nothing: remove it, or the upstreams and replay" }}
{{- end }}
{{- if not (or $upstream $values.checksOnly (and $config.upstreams (not $values.replay.enabled))) }}
{{- fail "set upstream to the app's old base URL, or checksOnly" }}
{{- end }}
{{- $policy := empty $values.policy | ternary $values.policyPreset "/etc/evenhand/policy.yaml" | default $config.policy | default "balanced" -}}
{{- if not (or (has $policy (list "monitor" "balanced" "strict")) (hasPrefix "/" $policy)) }}
{{- $policy = printf "/etc/evenhand/%s" $policy }}
{{- end }}
{{- if and $config.policy (not (has $policy (list $config.policy (printf "/etc/evenhand/%s" $config.policy)))) }}
{{- fail "config.policy disagrees with policy or policyPreset: keep one" }}
{{- end -}}
- name: EVENHAND_UPSTREAM
  value: {{ $upstream | quote }}
- name: EVENHAND_POLICY
  value: {{ $policy | quote }}
{{- range $variable, $key := last . }}
{{- if $key }}
- name: {{ $variable }}
  valueFrom:
    secretKeyRef:
      name: {{ required "set secret.name to the Secret that holds these keys" $values.secret.name | quote }}
      key: {{ $key | quote }}
{{- end }}
{{- end }}
{{- range $values.extraEnv }}
- {{ toJson . }}
{{- end }}
{{- end }}
