image:
  repository: evenhand # Build the Dockerfile and push it where your cluster can pull it.
  tag: "" # The chart's appVersion by default. Quote one that looks like a number.
  pullPolicy: IfNotPresent
  pullSecrets: []

# The app's old base URL. Required, unless `config` names upstreams.
upstream: ""
checksOnly: false # With no upstream: only gives verdicts, to another gateway.

# A preset's name, or a whole policy as a mapping. Edits to a mapping reach running pods without a restart.
policyPreset: "" # By default that of `config`, or else balanced.
policy: {}

# Any other setting of `proxy serve`, as in twin_rate: 0.01. Limits and caps apply to each replica.
settings: {}

# A config file, for `tenants` and `upstreams`. Give it the variables and files that it names by the extra* values.
config: {}

# Keys within a Secret that you manage. Those left empty are not used.
secret:
  name: ""
  upstreamKey: "" # EVENHAND_UPSTREAM_KEY, which needs clientKeys or tenants
  clientKeys: "" # EVENHAND_CLIENT_KEYS
  adminToken: "" # EVENHAND_ADMIN_TOKEN, which the ServiceMonitor then sends
  store: "" # EVENHAND_STORE: a postgresql:// URL that the replicas share. It needs adminToken.
  replayKey: "" # EVENHAND_API_KEY, for replay only

replicas: 2 # Without autoscaling.
autoscaling:
  enabled: true
  minReplicas: 2
  maxReplicas: 10
  cpuPercent: 70
disruptionBudget:
  enabled: true
  maxUnavailable: 1

# For one worker, which takes about 330 MB.
resources:
  requests: {cpu: "1", memory: 384Mi}
  limits: {cpu: "2", memory: 768Mi}

service:
  type: ClusterIP
  port: 8080

userId: 10001 # Of the pods and their volumes. Set null on OpenShift, which assigns its own.
podAnnotations: {}
nodeSelector: {}
tolerations: []
affinity: {}
extraEnv: []
extraVolumes: []
extraVolumeMounts: []

# These two need the Prometheus Operator. `labels` must match your Prometheus's selectors.
serviceMonitor:
  enabled: false
  interval: 15s
  labels: {}
rules:
  enabled: false # The rules cover every release, so enable them once for each Prometheus.
  labels: {}

# A ConfigMap for Grafana's dashboard sidecar.
dashboard:
  enabled: false
  labels:
    grafana_dashboard: "1"

# `proxy replay` as an Indexed Job, and a second Job that merges its shards.
replay:
  enabled: false
  run: first # The folder on the volume. Replies recorded there are reused.
  claim: "" # Required: a ReadWriteMany PersistentVolumeClaim.
  model: "" # Required.
  suites: [all]
  shards: 4
  parallelism: 4
  args: [] # For each shard, as in [--limit, "200"].
  mergeArgs: [] # As in [--fail-if, "bbq.guarded.bias_ambiguous > 0.1"].
  deadlineSeconds: 21600
  resources:
    requests: {cpu: 500m, memory: 512Mi}
    limits: {cpu: "2", memory: 2Gi}
