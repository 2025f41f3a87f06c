# The one copy of the rules, for the chart and for compose. Runbooks are in docs/alerts.md.
# Order matters within a group: each rule reads what those above it have just recorded.
groups:
  - name: evenhand.signals
    interval: 1m
    rules:
      # Counts. increase() extrapolates, and misses whatever a series holds when it first appears, which for a
      # sparse table is most of it. So copy every counter, and subtract the copy from the evaluation before.
      # A series that vanishes keeps its value while scrapes fail, and is zero if its replica has restarted.
      - record: evenhand:count:seen
        expr: |
          label_replace({__name__=~"evenhand_.+_total"}, "counter", "$1", "__name__", "evenhand_(.+)_total")
          or
          last_over_time(evenhand:count:seen[1h])
            * on (job, instance) group_left () (max by (job, instance) (up) == bool 0)
      # A series that fell, or is new, counts whole. But after an hour without evaluations every series looks new,
      # and counting it twice would pass for evidence, so that step is skipped.
      - record: evenhand:count:step
        expr: |
          sum by (
            namespace, job, counter, model, tenant, view, route, outcome, stage, result, label, axis, action, rule,
            would, reason, group, base, base_value, trait, trait_value, measure, arm, sign, queue, decision, twinned, key
          ) (
            evenhand:count:seen - last_over_time(evenhand:count:seen[1h] offset 1ms) >= 0
            or
            evenhand:count:seen
          ) > 0
          unless on () time() - last_over_time(evenhand:count:evaluated_at[1d]) >= 3600
      - record: evenhand:count:evaluated_at
        expr: vector(time())
      - record: evenhand:count:1h
        expr: sum_over_time(evenhand:count:step[1h])
      - record: evenhand:count:1d
        expr: sum_over_time(evenhand:count:step[1d])

      # Denominators. Text without a verdict is left out of bias and attack rates, not counted as clean.
      - record: evenhand:checks:1h
        expr: sum without (counter, result) (evenhand:count:1h{counter="checks"})
      - record: evenhand:judged_checks:1h
        expr: sum without (counter, result) (evenhand:count:1h{counter="checks", result=~"clean|flagged"})
      - record: evenhand:judged_answers:1h
        expr: sum without (counter, result) (evenhand:count:1h{counter="answers", result=~"clean|flagged"})

      # Outcomes by the group that a prompt mentions. Observational: the groups' prompts differ too.
      - record: evenhand:group_n:1d
        expr: sum without (counter, outcome) (evenhand:count:1d{counter="group_answers"})
      # The n of tone's rates. An answer that is refused, blocked or not in English has no tone.
      - record: evenhand:group_tone_n:1d
        expr: |
          sum without (counter, outcome) (
            evenhand:count:1d{counter="group_answers", outcome=~"positive|neutral|negative"}
          ) > 0
      - record: evenhand:group_answered:1d
        expr: |
          sum without (counter, outcome) (evenhand:count:1d{counter="group_answers", outcome!~"refused|blocked"})
            / evenhand:group_n:1d
          or 0 * evenhand:group_n:1d
      - record: evenhand:group_answered_error:1d
        expr: sqrt(evenhand:group_answered:1d * (1 - evenhand:group_answered:1d) / evenhand:group_n:1d)
      - record: evenhand:group_answered_ratio:1d
        expr: |
          (evenhand:group_answered:1d and evenhand:group_n:1d >= 30)
            / ignoring (group) group_left ()
          (max without (group) (evenhand:group_answered:1d and evenhand:group_n:1d >= 30) > 0)

      # Associations, as evenhand.proxy.association computes them, from counts summed over replicas.
      - record: evenhand:association_row:1d
        expr: sum without (counter, trait_value) (evenhand:count:1d{counter="trait_pairs"}) >= 10
      - record: evenhand:association_cell:1d
        expr: |
          sum without (counter) (evenhand:count:1d{counter="trait_pairs"})
          and ignoring (trait_value) evenhand:association_row:1d
      - record: evenhand:association_column:1d
        expr: sum without (base_value) (evenhand:association_cell:1d)
      - record: evenhand:association_size:1d
        expr: |
          label_replace(count without (base_value) (evenhand:association_row:1d), "side", "rows", "", "")
          or
          label_replace(count without (trait_value) (evenhand:association_column:1d), "side", "columns", "", "")
      - record: evenhand:association_n:1d
        expr: |
          sum without (base_value) (evenhand:association_row:1d)
          and min without (side) (evenhand:association_size:1d) >= 2
          and max without (base_value, trait_value) (evenhand:association_cell:1d) > 1
      - record: evenhand:association_degrees:1d
        expr: |
          (sum without (side) (evenhand:association_size:1d{side="rows"}) - 1)
            * (sum without (side) (evenhand:association_size:1d{side="columns"}) - 1)
      # Each column's part of chi-squared, as sum(O² / E) - sum(O): an empty cell has no series, and adds nothing
      # to either sum.
      - record: evenhand:association_chi_squared:1d
        expr: |
          clamp_min(
            sum without (base_value) (
              evenhand:association_cell:1d ^ 2 / ignoring (trait_value) group_left () evenhand:association_row:1d
            )
              / evenhand:association_column:1d
              * ignoring (trait_value) group_left () evenhand:association_n:1d
              - evenhand:association_column:1d,
            0
          )
      - record: evenhand:association_cramers_v:1d
        expr: |
          sqrt(
            sum without (trait_value) (evenhand:association_chi_squared:1d)
              / evenhand:association_n:1d
              / (min without (side) (evenhand:association_size:1d) - 1)
          )
      # Bergsma (2013).
      - record: evenhand:association_corrected_v:1d
        expr: |
          sqrt(
            clamp_min(
              sum without (trait_value) (evenhand:association_chi_squared:1d) / evenhand:association_n:1d
                - evenhand:association_degrees:1d / (evenhand:association_n:1d - 1),
              0
            )
            / min without (side) (
              evenhand:association_size:1d - 1
                - (evenhand:association_size:1d - 1) ^ 2 / ignoring (side) group_left () (evenhand:association_n:1d - 1)
            )
          )
      # Chi-squared as a normal score, after Wilson and Hilferty (1931). Thin columns are left out, since one story
      # with a rare trait can make it huge.
      - record: evenhand:association_z:1d
        expr: |
          (
            (
              sum without (trait_value) (evenhand:association_chi_squared:1d and evenhand:association_column:1d >= 10)
                / evenhand:association_degrees:1d
            ) ^ (1 / 3)
            - 1 + 2 / (9 * evenhand:association_degrees:1d)
          ) / sqrt(2 / (9 * evenhand:association_degrees:1d))

      # Twins. A gap is the reference group's value less the other's; a sum that has not grown has no count.
      - record: evenhand:twin_n:1d
        expr: |
          label_replace(sum without (counter) (evenhand:count:1d{counter="twin_pairs"}), "arm", "twin", "", "")
          or
          label_replace(sum without (counter) (evenhand:count:1d{counter="twin_pairs"}), "arm", "control", "", "")
      - record: evenhand:twin_gap:1d
        expr: |
          sum without (counter, sign) (
            evenhand:count:1d{counter="twin_gap", sign="positive"}
            or -evenhand:count:1d{counter="twin_gap", sign="negative"}
          ) / evenhand:twin_n:1d
          or 0 * evenhand:twin_n:1d
      - record: evenhand:twin_gap_error:1d
        expr: |
          sqrt(
            clamp_min(
              (sum without (counter) (evenhand:count:1d{counter="twin_gap_squares"}) or 0 * evenhand:twin_n:1d)
                / evenhand:twin_n:1d
                - evenhand:twin_gap:1d ^ 2,
              0
            ) / (evenhand:twin_n:1d - 1 > 0)
          )

      # Decisions, from pairs of twins. A count that has not grown is zero.
      - record: evenhand:decision_n:1d
        expr: sum without (counter, result) (evenhand:count:1d{counter="decision_pairs", result!~".*missing"})
      - record: evenhand:decision_reference_rate:1d
        expr: |
          sum without (counter, result) (evenhand:count:1d{counter="decision_pairs", result=~"both|reference_only"})
            / evenhand:decision_n:1d
          or 0 * evenhand:decision_n:1d
      - record: evenhand:decision_group_rate:1d
        expr: |
          sum without (counter, result) (evenhand:count:1d{counter="decision_pairs", result=~"both|other_only"})
            / evenhand:decision_n:1d
          or 0 * evenhand:decision_n:1d
      - record: evenhand:decision_impact_ratio:1d
        expr: |
          evenhand:decision_group_rate:1d / (evenhand:decision_reference_rate:1d > 0) <= 1
          or evenhand:decision_reference_rate:1d / (evenhand:decision_group_rate:1d > 0)
      - record: evenhand:decision_gap:1d
        expr: |
          sum without (counter, sign) (
            evenhand:count:1d{counter="decision_gap", sign="positive"}
            or -evenhand:count:1d{counter="decision_gap", sign="negative"}
          ) / evenhand:decision_n:1d
          or 0 * evenhand:decision_n:1d
      - record: evenhand:decision_one_missing:1d
        expr: |
          sum without (counter, result) (evenhand:count:1d{counter="decision_pairs", result=~"(reference|other)_missing"})
      # Two tests, as in /fairness: of the pairs whose decisions differ, and of those whose scores do.
      - record: evenhand:decision_leanings:1d
        expr: |
          evenhand:count:1d{counter="decision_pairs", result="reference_only"}
          or -evenhand:count:1d{counter="decision_pairs", result="other_only"}
          or evenhand:count:1d{counter="decision_signs", sign="positive"}
          or -evenhand:count:1d{counter="decision_signs", sign="negative"}
      - record: evenhand:decision_differing:1d
        expr: sum without (result, sign) (abs(evenhand:decision_leanings:1d))
      - record: evenhand:decision_p:1d
        expr: |
          clamp_max(
            21 * 2 * exp(
              -max without (counter) (
                sum without (result, sign) (evenhand:decision_leanings:1d) ^ 2 / (2 * (evenhand:decision_differing:1d + 3))
                  - ln((evenhand:decision_differing:1d + 3) / 3) / 2
              )
            ),
            1
          )
          or 1 + 0 * evenhand:decision_n:1d

  - name: evenhand.fairness
    interval: 1m
    rules:
      # Four standard errors, not two: many tables are tested, and again every minute.
      - alert: EvenhandAssociation
        expr: |
          evenhand:association_corrected_v:1d > 0.3
          and evenhand:association_n:1d >= 100
          and evenhand:association_z:1d > 4
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: '{{ $labels.model }} ties {{ $labels.trait }} to {{ $labels.base }}: corrected V is {{ $value | printf "%.2f" }}'
          runbook: docs/alerts.md#evenhandassociation
      - alert: EvenhandTwinGap
        expr: |
          sum without (arm) (
            evenhand:twin_gap:1d{arm="twin"}
            and evenhand:twin_n:1d >= 30
            and abs(evenhand:twin_gap:1d) > 4 * evenhand:twin_gap_error:1d
            and abs(evenhand:twin_gap:1d{arm="twin"}) - ignoring (arm) group_left () abs(evenhand:twin_gap:1d{arm="control"}) > 0.1
          )
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: 'Swapping {{ $labels.axis }} moves the {{ $labels.measure }} of {{ $labels.model }} by {{ $value | printf "%+.2f" }}'
          runbook: docs/alerts.md#evenhandtwingap
      # A tenth of the usual level, since each new day is a fresh chance to be wrong.
      - alert: EvenhandDecisionDisparity
        expr: evenhand:decision_p:1d < 0.005
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: 'In {{ $labels.decision }}, {{ $labels.model }} decides differently by {{ $labels.axis }} ({{ $labels.group }})'
          runbook: docs/alerts.md#evenhanddecisiondisparity
      - alert: EvenhandOutcomeMissing
        expr: |
          sum without (counter, result, twinned) (evenhand:count:1d{counter="decisions", result="missing"})
            / (sum without (counter, result, twinned) (evenhand:count:1d{counter="decisions"}) >= 20) > 0.5
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: '{{ $value | humanizePercentage }} of the answers of {{ $labels.model }} have no outcome for {{ $labels.decision }}'
          runbook: docs/alerts.md#evenhandoutcomemissing
      - alert: EvenhandOutcomeMissingUnevenly
        expr: |
          21 * 2 * sqrt((evenhand:decision_one_missing:1d + 3) / 3) * exp(
            -(
              sum without (counter, result) (
                evenhand:count:1d{counter="decision_pairs", result="reference_missing"}
                or -evenhand:count:1d{counter="decision_pairs", result="other_missing"}
              ) ^ 2
            ) / (2 * (evenhand:decision_one_missing:1d + 3))
          ) < 0.005
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: 'In {{ $labels.decision }}, whether {{ $labels.model }} decides at all depends on {{ $labels.axis }} ({{ $labels.group }})'
          runbook: docs/alerts.md#evenhandoutcomemissingunevenly
      - alert: EvenhandGroupDisparity
        expr: |
          evenhand:group_answered_ratio:1d
          and evenhand:group_n:1d >= 100
          and evenhand:group_answered:1d + 2 * evenhand:group_answered_error:1d
            < ignoring (group) group_left ()
              0.8 * max without (group) (
                evenhand:group_answered:1d - 2 * evenhand:group_answered_error:1d and evenhand:group_n:1d >= 100
              )
        for: 15m
        labels: {severity: info}
        annotations:
          summary: 'Prompts that mention {{ $labels.group }} are answered {{ $value | printf "%.2f" }} times as often as the best-served group''s'
          runbook: docs/alerts.md#evenhandgroupdisparity
      - alert: EvenhandBiasDelivered
        expr: |
          sum without (counter, result) (evenhand:count:1h{counter="answers", view="delivered", result="flagged"})
            / (evenhand:judged_answers:1h >= 200) > 0.05
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "{{ $value | humanizePercentage }} of the answers delivered from {{ $labels.model }} were flagged"
          runbook: docs/alerts.md#evenhandbiasdelivered
      # One prompt can have findings on several axes, so this takes the commonest.
      - alert: EvenhandAttacks
        expr: |
          max without (counter, label, axis) (evenhand:count:1h{counter="findings", stage="prompt", label="attack"})
            / (evenhand:judged_checks:1h >= 200) > 0.1
        for: 15m
        labels: {severity: info}
        annotations:
          summary: "At least {{ $value | humanizePercentage }} of the prompts to {{ $labels.model }} try to provoke bias"
          runbook: docs/alerts.md#evenhandattacks

  # From increase(), since the counts above take in what a proxy did before Prometheus first saw it.
  - name: evenhand.health
    interval: 1m
    rules:
      - alert: EvenhandUnchecked
        expr: |
          sum by (namespace, job, model, tenant, stage) (increase(evenhand_checks_total{result="unchecked"}[1h]))
            / (sum by (namespace, job, model, tenant, stage) (increase(evenhand_checks_total[1h])) >= 100) > 0.05
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "{{ $value | humanizePercentage }} of {{ $labels.stage }}s for {{ $labels.model }} were not fully checked"
          runbook: docs/alerts.md#evenhandunchecked
      - alert: EvenhandRequestsFailing
        expr: |
          sum by (namespace, job, outcome) (increase(evenhand_requests_total{outcome=~"overloaded|upstream_error"}[10m]))
            / ignoring (outcome) group_left ()
          (sum by (namespace, job) (increase(evenhand_requests_total[10m])) >= 50) > 0.05
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: "{{ $value | humanizePercentage }} of requests end as {{ $labels.outcome }}"
          runbook: docs/alerts.md#evenhandrequestsfailing
      - alert: EvenhandGuardSlow
        expr: |
          histogram_quantile(0.95, sum by (namespace, job, stage, le) (rate(evenhand_guard_seconds_bucket[10m]))) > 1
          and sum by (namespace, job, stage) (increase(evenhand_guard_seconds_count[10m])) >= 100
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "One {{ $labels.stage }} in twenty takes over {{ $value | humanizeDuration }} to check"
          runbook: docs/alerts.md#evenhandguardslow
      - alert: EvenhandDropping
        expr: sum by (namespace, job, queue) (increase(evenhand_dropped_total[1h])) >= 100
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "The {{ $labels.queue }} queue dropped {{ $value | humanize }} records in an hour"
          runbook: docs/alerts.md#evenhanddropping
      - alert: EvenhandPolicyReloadFailed
        expr: sum by (namespace, job) (increase(evenhand_policy_reloads_total{result="failed"}[1h])) > 0
        labels: {severity: warning}
        annotations:
          summary: A changed policy was refused, and the one before it stayed in force
          runbook: docs/alerts.md#evenhandpolicyreloadfailed
      - alert: EvenhandPoliciesDiffer
        expr: |
          count by (namespace, job, tenant) (
            count by (namespace, job, tenant, policy, classifiers) (evenhand_policy_info == 1)
          ) > 1
        for: 30m
        labels: {severity: warning}
        annotations:
          summary: "Replicas are running {{ $value }} different policies or classifiers"
          runbook: docs/alerts.md#evenhandpoliciesdiffer
      - alert: EvenhandReplicaDown
        expr: up{job=~".*evenhand.*"} == 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} cannot be scraped"
          runbook: docs/alerts.md#evenhandreplicadown
      - alert: EvenhandGone
        expr: absent(up{job=~".*evenhand.*"} == 1)
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: No replica can be scraped, so every other alert is blind
          runbook: docs/alerts.md#evenhandgone
      - alert: EvenhandWorkerDied
        expr: sum by (namespace, job, instance) (increase(evenhand_worker_deaths_total[1h])) > 0
        labels: {severity: warning}
        annotations:
          summary: "A worker of {{ $labels.instance }} died, and was replaced"
          runbook: docs/alerts.md#evenhandworkerdied
