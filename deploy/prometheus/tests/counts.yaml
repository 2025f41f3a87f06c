rule_files: [../../helm/evenhand/files/rules.yaml]
tests:
  - name: a series counts from its first sample, and its counts outlive its replica
    interval: 1m
    input_series:
      - {series: 'evenhand_twin_calls_total{job="j", instance="a"}', values: _ _ 3 3 4 stale}
      - {series: 'evenhand_twin_calls_total{job="j", instance="b"}', values: _ _ _ 1x70}
    promql_expr_test:
      - {expr: sum(evenhand:count:1h), eval_time: 10m, exp_samples: [{labels: "{}", value: 5}]}
      - {expr: sum(evenhand:count:1h), eval_time: 70m, exp_samples: []}
      - {expr: sum(evenhand:count:1d), eval_time: 70m, exp_samples: [{labels: "{}", value: 5}]}

  - name: a counter that falls has restarted
    interval: 1m
    input_series:
      - {series: 'evenhand_twin_calls_total{job="j", instance="a"}', values: 5 9 2 3}
    promql_expr_test:
      - {expr: sum(evenhand:count:1d), eval_time: 3m, exp_samples: [{labels: "{}", value: 12}]}

  - name: so has one that a good scrape lacked, even if it comes back no lower
    interval: 1m
    input_series:
      - {series: 'evenhand_twin_calls_total{job="j", instance="a"}', values: 1 1 stale _ 1 1}
      - {series: 'up{job="j", instance="a"}', values: 1x5}
    promql_expr_test:
      - {expr: sum(evenhand:count:1d), eval_time: 5m, exp_samples: [{labels: "{}", value: 2}]}

  - name: failed scrapes count nothing twice, however long they last
    interval: 1m
    input_series:
      - {series: 'evenhand_twin_calls_total{job="j", instance="a"}', values: 50 50 stale _x69 52 52}
      - {series: 'up{job="j", instance="a"}', values: 1 1 0x69 1 1}
    promql_expr_test:
      - {expr: sum(evenhand:count:1d), eval_time: 73m, exp_samples: [{labels: "{}", value: 52}]}
