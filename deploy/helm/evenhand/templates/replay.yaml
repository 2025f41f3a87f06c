{{- define "evenhand.replayPod" -}}
metadata:
  labels:
    {{- include "evenhand.identity" . | nindent 4 }}
    app.kubernetes.io/component: replay
spec:
  restartPolicy: Never
  {{- include "evenhand.pod" . | nindent 2 }}
    - name: replay
      persistentVolumeClaim:
        claimName: {{ required "set replay.claim to a ReadWriteMany claim" .Values.replay.claim | quote }}
  containers:
    - name: replay
      {{- include "evenhand.container" . | nindent 6 }}
        - {name: replay, mountPath: /replay}
      workingDir: /replay
      resources: {{- toYaml .Values.replay.resources | nindent 8 }}
      env:
        {{- include "evenhand.env" (list . (dict "EVENHAND_API_KEY" .Values.secret.replayKey)) | nindent 8 }}
        - {name: RUN, value: {{ .Values.replay.run | quote }}}
        - {name: SHARDS, value: {{ .Values.replay.shards | quote }}}
{{- end }}

{{- if .Values.replay.enabled }}
{{- $replay := .Values.replay }}
{{- $pod := include "evenhand.replayPod" . }}
{{- /* A Job cannot be edited, so a change makes a new one. */}}
{{- $id := list $pod $replay .Values.policy .Chart.Version | toJson | sha256sum | trunc 8 }}
apiVersion: batch/v1
kind: Job
metadata:
  name: {{ include "evenhand.name" . }}-replay-{{ $id }}
  labels: {{- include "evenhand.labels" . | nindent 4 }}
spec:
  completionMode: Indexed
  completions: {{ $replay.shards }}
  parallelism: {{ $replay.parallelism }}
  backoffLimitPerIndex: 2
  activeDeadlineSeconds: {{ int64 $replay.deadlineSeconds }}
  template:
    {{- $pod | nindent 4 }}
          command:
            - sh
            - -ec
            - |
              shard=$((JOB_COMPLETION_INDEX + 1))
              proxy replay "$@" --shard "$shard/$SHARDS" --out "$RUN/shard-$shard"
              touch "$RUN/shard-$shard/done-{{ $id }}"
            - shard
          args:
            {{- $model := required "set replay.model" $replay.model }}
            {{- range concat $replay.suites (list "--model" $model) $replay.args }}
            - {{ include "evenhand.text" . }}
            {{- end }}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: {{ include "evenhand.name" . }}-merge-{{ $id }}
  labels: {{- include "evenhand.labels" . | nindent 4 }}
spec:
  backoffLimit: 0 # A failed --fail-if is a result.
  activeDeadlineSeconds: {{ int64 $replay.deadlineSeconds }}
  template:
    {{- $pod | nindent 4 }}
          command:
            - sh
            - -ec
            - |
              set -- --out "$RUN" "$@"
              for shard in $(seq "$SHARDS" -1 1); do
                until [ -e "$RUN/shard-$shard/done-{{ $id }}" ]; do sleep 10; done
                set -- "$RUN/shard-$shard" "$@"
              done
              exec proxy replay merge "$@"
            - merge
          {{- with $replay.mergeArgs }}
          args:
            {{- range . }}
            - {{ include "evenhand.text" . }}
            {{- end }}
          {{- end }}
{{- end }}
