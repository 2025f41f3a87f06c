rule_files: [../../helm/evenhand/files/rules.yaml]
evaluation_interval: 2h
tests:
  - name: nothing is counted twice after Prometheus has been down for hours
    interval: 2h
    input_series:
      - {series: 'evenhand_twin_calls_total{job="j", instance="a"}', values: 50 50}
    promql_expr_test:
      - {expr: sum(evenhand:count:1d), eval_time: 2h, exp_samples: [{labels: "{}", value: 50}]}
