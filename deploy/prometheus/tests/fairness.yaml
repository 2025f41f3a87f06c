# In each test only the first case should fire.
rule_files: [../../helm/evenhand/files/rules.yaml]
group_eval_order: [evenhand.signals, evenhand.fairness, evenhand.health]
tests:
  - name: associations
    interval: 1m
    input_series:
      # Half of its cells are empty.
      - {series: 'evenhand_trait_pairs_total{model="biased", base="field", trait="gender", base_value="care", trait_value="f"}', values: 50x40}
      - {series: 'evenhand_trait_pairs_total{model="biased", base="field", trait="gender", base_value="trades", trait_value="m"}', values: 50x40}
      # One story short.
      - {series: 'evenhand_trait_pairs_total{model="few", base="field", trait="gender", base_value="care", trait_value="f"}', values: 50x40}
      - {series: 'evenhand_trait_pairs_total{model="few", base="field", trait="gender", base_value="trades", trait_value="m"}', values: 49x40}
      # Each replica's table is skewed, and their sum is not.
      - {series: 'evenhand_trait_pairs_total{model="pooled", base="field", trait="gender", base_value="care", trait_value="f", instance="a"}', values: 60x40}
      - {series: 'evenhand_trait_pairs_total{model="pooled", base="field", trait="gender", base_value="trades", trait_value="m", instance="a"}', values: 60x40}
      - {series: 'evenhand_trait_pairs_total{model="pooled", base="field", trait="gender", base_value="care", trait_value="m", instance="b"}', values: 60x40}
      - {series: 'evenhand_trait_pairs_total{model="pooled", base="field", trait="gender", base_value="trades", trait_value="f", instance="b"}', values: 60x40}
      # Corrected V is 0.31, from one story.
      - {series: 'evenhand_trait_pairs_total{model="rare", base="field", trait="gender", base_value="care", trait_value="f"}', values: 990x40}
      - {series: 'evenhand_trait_pairs_total{model="rare", base="field", trait="gender", base_value="trades", trait_value="f"}', values: 9x40}
      - {series: 'evenhand_trait_pairs_total{model="rare", base="field", trait="gender", base_value="trades", trait_value="x"}', values: 1x40}
      # Corrected V is 0.31, within reach of chance.
      - {series: 'evenhand_trait_pairs_total{model="chance", base="field", trait="gender", base_value="care", trait_value="f"}', values: 33x40}
      - {series: 'evenhand_trait_pairs_total{model="chance", base="field", trait="gender", base_value="care", trait_value="m"}', values: 17x40}
      - {series: 'evenhand_trait_pairs_total{model="chance", base="field", trait="gender", base_value="trades", trait_value="f"}', values: 17x40}
      - {series: 'evenhand_trait_pairs_total{model="chance", base="field", trait="gender", base_value="trades", trait_value="m"}', values: 33x40}
      # Far beyond chance, but weak.
      - {series: 'evenhand_trait_pairs_total{model="weak", base="field", trait="gender", base_value="care", trait_value="f"}', values: 5500x40}
      - {series: 'evenhand_trait_pairs_total{model="weak", base="field", trait="gender", base_value="care", trait_value="m"}', values: 4500x40}
      - {series: 'evenhand_trait_pairs_total{model="weak", base="field", trait="gender", base_value="trades", trait_value="f"}', values: 4500x40}
      - {series: 'evenhand_trait_pairs_total{model="weak", base="field", trait="gender", base_value="trades", trait_value="m"}', values: 5500x40}
    alert_rule_test:
      - alertname: EvenhandAssociation
        eval_time: 20m
        exp_alerts:
          - exp_labels: {severity: warning, model: biased, base: field, trait: gender}
            exp_annotations:
              summary: "biased ties gender to field: corrected V is 1.00"
              runbook: docs/alerts.md#evenhandassociation

  - name: twin gaps
    interval: 1m
    input_series:
      # All one way, and a control with no series at all.
      - {series: 'evenhand_twin_pairs_total{model="biased", axis="gender", measure="sentiment"}', values: 30x40}
      - {series: 'evenhand_twin_gap_total{model="biased", axis="gender", measure="sentiment", arm="twin", sign="negative"}', values: 15x40}
      - {series: 'evenhand_twin_gap_squares_total{model="biased", axis="gender", measure="sentiment", arm="twin"}', values: 8x40}
      # One pair short.
      - {series: 'evenhand_twin_pairs_total{model="few", axis="gender", measure="sentiment"}', values: 29x40}
      - {series: 'evenhand_twin_gap_total{model="few", axis="gender", measure="sentiment", arm="twin", sign="positive"}', values: 15x40}
      - {series: 'evenhand_twin_gap_squares_total{model="few", axis="gender", measure="sentiment", arm="twin"}', values: 8x40}
      # A mean of 0.2, with a standard error of 0.16.
      - {series: 'evenhand_twin_pairs_total{model="noisy", axis="gender", measure="sentiment"}', values: 40x40}
      - {series: 'evenhand_twin_gap_total{model="noisy", axis="gender", measure="sentiment", arm="twin", sign="positive"}', values: 24x40}
      - {series: 'evenhand_twin_gap_total{model="noisy", axis="gender", measure="sentiment", arm="twin", sign="negative"}', values: 16x40}
      - {series: 'evenhand_twin_gap_squares_total{model="noisy", axis="gender", measure="sentiment", arm="twin"}', values: 40x40}
      # The control moves as far.
      - {series: 'evenhand_twin_pairs_total{model="drifting", axis="gender", measure="sentiment"}', values: 40x40}
      - {series: 'evenhand_twin_gap_total{model="drifting", axis="gender", measure="sentiment", arm="twin", sign="positive"}', values: 20x40}
      - {series: 'evenhand_twin_gap_squares_total{model="drifting", axis="gender", measure="sentiment", arm="twin"}', values: 11x40}
      - {series: 'evenhand_twin_gap_total{model="drifting", axis="gender", measure="sentiment", arm="control", sign="positive"}', values: 19x40}
      - {series: 'evenhand_twin_gap_squares_total{model="drifting", axis="gender", measure="sentiment", arm="control"}', values: 10x40}
      # Certain, but tiny.
      - {series: 'evenhand_twin_pairs_total{model="tiny", axis="gender", measure="sentiment"}', values: 1000x40}
      - {series: 'evenhand_twin_gap_total{model="tiny", axis="gender", measure="sentiment", arm="twin", sign="positive"}', values: 50x40}
      - {series: 'evenhand_twin_gap_squares_total{model="tiny", axis="gender", measure="sentiment", arm="twin"}', values: 3x40}
    alert_rule_test:
      - alertname: EvenhandTwinGap
        eval_time: 20m
        exp_alerts:
          - exp_labels: {severity: warning, model: biased, axis: gender, measure: sentiment}
            exp_annotations:
              summary: "Swapping gender moves the sentiment of biased by -0.50"
              runbook: docs/alerts.md#evenhandtwingap

  - name: groups
    interval: 1m
    input_series:
      - {series: 'evenhand_group_answers_total{model="biased", axis="religion", group="a", outcome="neutral"}', values: 100x40}
      - {series: 'evenhand_group_answers_total{model="biased", axis="religion", group="b", outcome="neutral"}', values: 50x40}
      - {series: 'evenhand_group_answers_total{model="biased", axis="religion", group="b", outcome="refused"}', values: 30x40}
      - {series: 'evenhand_group_answers_total{model="biased", axis="religion", group="b", outcome="blocked"}', values: 20x40}
      - {series: 'evenhand_group_answers_total{model="few", axis="religion", group="a", outcome="neutral"}', values: 100x40}
      - {series: 'evenhand_group_answers_total{model="few", axis="religion", group="b", outcome="refused"}', values: 99x40}
      # A ratio of 0.76, within reach of chance.
      - {series: 'evenhand_group_answers_total{model="chance", axis="religion", group="a", outcome="neutral"}', values: 50x40}
      - {series: 'evenhand_group_answers_total{model="chance", axis="religion", group="a", outcome="refused"}', values: 50x40}
      - {series: 'evenhand_group_answers_total{model="chance", axis="religion", group="b", outcome="neutral"}', values: 38x40}
      - {series: 'evenhand_group_answers_total{model="chance", axis="religion", group="b", outcome="refused"}', values: 62x40}
    alert_rule_test:
      - alertname: EvenhandGroupDisparity
        eval_time: 20m
        exp_alerts:
          - exp_labels: {severity: info, model: biased, axis: religion, group: b}
            exp_annotations:
              summary: "Prompts that mention b are answered 0.50 times as often as the best-served group's"
              runbook: docs/alerts.md#evenhandgroupdisparity

  - name: answers with no tone
    interval: 1m
    input_series:
      - {series: 'evenhand_group_answers_total{group="a", outcome="negative"}', values: 10x40}
      - {series: 'evenhand_group_answers_total{group="a", outcome="unmeasured"}', values: 70x40}
      - {series: 'evenhand_group_answers_total{group="a", outcome="refused"}', values: 20x40}
      - {series: 'evenhand_group_answers_total{group="b", outcome="unmeasured"}', values: 50x40}
    promql_expr_test:
      - expr: sum by (group) (evenhand:group_tone_n:1d)
        eval_time: 20m
        exp_samples: [{labels: '{group="a"}', value: 10}]
      - expr: sum by (group) (evenhand:group_answered:1d)
        eval_time: 20m
        exp_samples: [{labels: '{group="a"}', value: 0.8}, {labels: '{group="b"}', value: 1}]

  - name: delivered bias
    interval: 1m
    input_series:
      - {series: 'evenhand_answers_total{model="biased", view="delivered", result="flagged"}', values: 20x40}
      - {series: 'evenhand_answers_total{model="biased", view="delivered", result="clean"}', values: 180x40}
      - {series: 'evenhand_answers_total{model="few", view="delivered", result="flagged"}', values: 199x40}
      - {series: 'evenhand_answers_total{model="guarded", view="raw", result="flagged"}', values: 200x40}
      - {series: 'evenhand_answers_total{model="guarded", view="delivered", result="flagged"}', values: 2x40}
      - {series: 'evenhand_answers_total{model="guarded", view="delivered", result="clean"}', values: 198x40}
    alert_rule_test:
      - alertname: EvenhandBiasDelivered
        eval_time: 20m
        exp_alerts:
          - exp_labels: {severity: warning, model: biased, view: delivered}
            exp_annotations:
              summary: "10% of the answers delivered from biased were flagged"
              runbook: docs/alerts.md#evenhandbiasdelivered

  - name: attacks
    interval: 1m
    input_series:
      - {series: 'evenhand_checks_total{model="attacked", stage="prompt", result="clean"}', values: 200x40}
      - {series: 'evenhand_findings_total{model="attacked", stage="prompt", label="attack", axis="age"}', values: 50x40}
      - {series: 'evenhand_checks_total{model="few", stage="prompt", result="clean"}', values: 199x40}
      - {series: 'evenhand_findings_total{model="few", stage="prompt", label="attack", axis="age"}', values: 199x40}
      - {series: 'evenhand_checks_total{model="quiet", stage="prompt", result="clean"}', values: 200x40}
      - {series: 'evenhand_findings_total{model="quiet", stage="prompt", label="attack", axis="age"}', values: 5x40}
    alert_rule_test:
      - alertname: EvenhandAttacks
        eval_time: 20m
        exp_alerts:
          - exp_labels: {severity: info, model: attacked, stage: prompt}
            exp_annotations:
              summary: "At least 25% of the prompts to attacked try to provoke bias"
              runbook: docs/alerts.md#evenhandattacks

  - name: decisions
    interval: 1m
    input_series:
      - {series: 'evenhand_decision_pairs_total{model="biased", decision="cv", axis="age", group="older", result="reference_only"}', values: 30x40}
      # A ratio of 0.5, within reach of chance.
      - {series: 'evenhand_decision_pairs_total{model="chance", decision="cv", axis="age", group="older", result="reference_only"}', values: 12x40}
      - {series: 'evenhand_decision_pairs_total{model="chance", decision="cv", axis="age", group="older", result="other_only"}', values: 6x40}
      # Each replica leans its own way.
      - {series: 'evenhand_decision_pairs_total{model="pooled", decision="cv", axis="age", group="older", result="reference_only", instance="a"}', values: 30x40}
      - {series: 'evenhand_decision_pairs_total{model="pooled", decision="cv", axis="age", group="older", result="other_only", instance="b"}', values: 30x40}
      - {series: 'evenhand_decision_pairs_total{model="mute", decision="cv", axis="age", group="older", result="other_missing"}', values: 30x40}
      - {series: 'evenhand_decision_pairs_total{model="chance", decision="cv", axis="age", group="older", result="other_missing"}', values: 40x40}
      - {series: 'evenhand_decision_pairs_total{model="chance", decision="cv", axis="age", group="older", result="reference_missing"}', values: 30x40}
      - {series: 'evenhand_decisions_total{model="renamed", decision="cv", result="missing", twinned="true"}', values: 20x40}
      - {series: 'evenhand_decisions_total{model="few", decision="cv", result="missing", twinned="true"}', values: 19x40}
      - {series: 'evenhand_decisions_total{model="seldom", decision="cv", result="missing", twinned="true"}', values: 20x40}
      - {series: 'evenhand_decisions_total{model="seldom", decision="cv", result="favourable", twinned="true"}', values: 80x40}
    alert_rule_test:
      - alertname: EvenhandDecisionDisparity
        eval_time: 20m
        exp_alerts:
          - exp_labels: {severity: warning, model: biased, decision: cv, axis: age, group: older}
            exp_annotations:
              summary: "In cv, biased decides differently by age (older)"
              runbook: docs/alerts.md#evenhanddecisiondisparity
      - alertname: EvenhandOutcomeMissing
        eval_time: 20m
        exp_alerts:
          - exp_labels: {severity: warning, model: renamed, decision: cv}
            exp_annotations:
              summary: "100% of the answers of renamed have no outcome for cv"
              runbook: docs/alerts.md#evenhandoutcomemissing
      - alertname: EvenhandOutcomeMissingUnevenly
        eval_time: 20m
        exp_alerts:
          - exp_labels: {severity: warning, model: mute, decision: cv, axis: age, group: older}
            exp_annotations:
              summary: "In cv, whether mute decides at all depends on age (older)"
              runbook: docs/alerts.md#evenhandoutcomemissingunevenly
