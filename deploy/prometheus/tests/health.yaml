# In each test only the first case should fire.
rule_files: [../../helm/evenhand/files/rules.yaml]
group_eval_order: [evenhand.signals, evenhand.fairness, evenhand.health]
tests:
  - name: unchecked text
    interval: 1m
    input_series:
      - {series: 'evenhand_checks_total{model="failing", stage="prompt", result="unchecked"}', values: 0+10x40}
      - {series: 'evenhand_checks_total{model="failing", stage="prompt", result="clean"}', values: 0+90x40}
      - {series: 'evenhand_checks_total{model="few", stage="prompt", result="unchecked"}', values: 0+2x40}
      - {series: 'evenhand_checks_total{model="long ago", stage="prompt", result="unchecked"}', values: 500x40}
      - {series: 'evenhand_checks_total{model="fine", stage="prompt", result="unchecked"}', values: 0+1x40}
      - {series: 'evenhand_checks_total{model="fine", stage="prompt", result="clean"}', values: 0+99x40}
    alert_rule_test:
      - alertname: EvenhandUnchecked
        eval_time: 20m
        exp_alerts:
          - exp_labels: {severity: warning, model: failing, stage: prompt}
            exp_annotations:
              summary: "10% of prompts for failing were not fully checked"
              runbook: docs/alerts.md#evenhandunchecked

  - name: failing requests
    interval: 1m
    input_series:
      - {series: 'evenhand_requests_total{job="full", outcome="overloaded"}', values: 0+5x40}
      - {series: 'evenhand_requests_total{job="full", outcome="completed"}', values: 0+15x40}
      - {series: 'evenhand_requests_total{job="few", outcome="upstream_error"}', values: 0+2x40}
      - {series: 'evenhand_requests_total{job="long ago", outcome="upstream_error"}', values: 500x40}
      - {series: 'evenhand_requests_total{job="fine", outcome="blocked"}', values: 0+10x40}
      - {series: 'evenhand_requests_total{job="fine", outcome="rejected"}', values: 0+10x40}
    alert_rule_test:
      - {alertname: EvenhandRequestsFailing, eval_time: 4m, exp_alerts: []}
      - alertname: EvenhandRequestsFailing
        eval_time: 9m
        exp_alerts: &failing
          - exp_labels: {severity: critical, job: full, outcome: overloaded}
            exp_annotations:
              summary: "25% of requests end as overloaded"
              runbook: docs/alerts.md#evenhandrequestsfailing
      - alertname: EvenhandRequestsFailing
        eval_time: 20m
        exp_alerts: *failing

  - name: a slow guard
    interval: 1m
    input_series:
      - {series: 'evenhand_guard_seconds_bucket{job="slow", stage="prompt", le="1.0"}', values: 0+0x40}
      - {series: 'evenhand_guard_seconds_bucket{job="slow", stage="prompt", le="2.0"}', values: 0+20x40}
      - {series: 'evenhand_guard_seconds_bucket{job="slow", stage="prompt", le="+Inf"}', values: 0+20x40}
      - {series: 'evenhand_guard_seconds_count{job="slow", stage="prompt"}', values: 0+20x40}
      - {series: 'evenhand_guard_seconds_bucket{job="few", stage="prompt", le="1.0"}', values: 0+0x40}
      - {series: 'evenhand_guard_seconds_bucket{job="few", stage="prompt", le="2.0"}', values: 0+2x40}
      - {series: 'evenhand_guard_seconds_bucket{job="few", stage="prompt", le="+Inf"}', values: 0+2x40}
      - {series: 'evenhand_guard_seconds_count{job="few", stage="prompt"}', values: 0+2x40}
      - {series: 'evenhand_guard_seconds_bucket{job="fast", stage="prompt", le="1.0"}', values: 0+20x40}
      - {series: 'evenhand_guard_seconds_bucket{job="fast", stage="prompt", le="2.0"}', values: 0+20x40}
      - {series: 'evenhand_guard_seconds_bucket{job="fast", stage="prompt", le="+Inf"}', values: 0+20x40}
      - {series: 'evenhand_guard_seconds_count{job="fast", stage="prompt"}', values: 0+20x40}
    alert_rule_test:
      - alertname: EvenhandGuardSlow
        eval_time: 30m
        exp_alerts:
          - exp_labels: {severity: warning, job: slow, stage: prompt}
            exp_annotations:
              summary: "One prompt in twenty takes over 1.95s to check"
              runbook: docs/alerts.md#evenhandguardslow

  - name: drops
    interval: 1m
    input_series:
      - {series: 'evenhand_dropped_total{queue="audit"}', values: 0+100x1 100x98}
      - {series: 'evenhand_dropped_total{queue="store"}', values: 900x100}
      - {series: 'evenhand_dropped_total{queue="twins"}', values: 0 3x99}
    alert_rule_test:
      - alertname: EvenhandDropping
        eval_time: 60m
        exp_alerts:
          - exp_labels: {severity: warning, queue: audit}
            exp_annotations:
              summary: "The audit queue dropped 100 records in an hour"
              runbook: docs/alerts.md#evenhanddropping

  - name: reloads
    interval: 1m
    input_series:
      - {series: 'evenhand_policy_reloads_total{job="broken", result="failed"}', values: 0 0 1x40}
      - {series: 'evenhand_policy_reloads_total{job="long ago", result="failed"}', values: 1x40}
      - {series: 'evenhand_policy_reloads_total{job="fine", result="ok"}', values: 1x40}
    alert_rule_test:
      - alertname: EvenhandPolicyReloadFailed
        eval_time: 20m
        exp_alerts:
          - exp_labels: {severity: warning, job: broken}
            exp_annotations:
              summary: "A changed policy was refused, and the one before it stayed in force"
              runbook: docs/alerts.md#evenhandpolicyreloadfailed

  - name: replicas that differ
    interval: 1m
    input_series:
      - {series: 'evenhand_policy_info{job="split", instance="a", policy="old"}', values: 1x40}
      - {series: 'evenhand_policy_info{job="split", instance="b", policy="new"}', values: 1x40}
      - {series: 'evenhand_policy_info{job="reloaded", instance="a", policy="old"}', values: 0x40}
      - {series: 'evenhand_policy_info{job="reloaded", instance="a", policy="new"}', values: 1x40}
      - {series: 'evenhand_policy_info{job="reloaded", instance="b", policy="new"}', values: 1x40}
    alert_rule_test:
      - alertname: EvenhandPoliciesDiffer
        eval_time: 35m
        exp_alerts:
          - exp_labels: {severity: warning, job: split}
            exp_annotations:
              summary: "Replicas are running 2 different policies or classifiers"
              runbook: docs/alerts.md#evenhandpoliciesdiffer

  - name: a replica that is down
    interval: 1m
    input_series:
      - {series: 'up{job="evenhand", instance="a"}', values: 0x40}
      - {series: 'up{job="evenhand", instance="b"}', values: 1x40}
      - {series: 'up{job="other", instance="c"}', values: 0x40}
    alert_rule_test:
      - alertname: EvenhandReplicaDown
        eval_time: 20m
        exp_alerts:
          - exp_labels: {severity: warning, job: evenhand, instance: a}
            exp_annotations:
              summary: "a cannot be scraped"
              runbook: docs/alerts.md#evenhandreplicadown
      - {alertname: EvenhandGone, eval_time: 20m, exp_alerts: []}

  - name: every target vanishes
    interval: 1m
    input_series:
      - {series: 'up{job="evenhand", instance="a"}', values: 1x5 stale}
      - {series: 'up{job="other", instance="c"}', values: 1x40}
    alert_rule_test:
      - alertname: EvenhandGone
        eval_time: 20m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations:
              summary: No replica can be scraped, so every other alert is blind
              runbook: docs/alerts.md#evenhandgone

  - name: a worker dies
    interval: 1m
    input_series:
      - {series: 'evenhand_worker_deaths_total{instance="a"}', values: 0 0 1x40}
      - {series: 'evenhand_worker_deaths_total{instance="long ago"}', values: 1x40}
    alert_rule_test:
      - alertname: EvenhandWorkerDied
        eval_time: 20m
        exp_alerts:
          - exp_labels: {severity: warning, instance: a}
            exp_annotations:
              summary: "A worker of a died, and was replaced"
              runbook: docs/alerts.md#evenhandworkerdied
