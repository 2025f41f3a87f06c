version: 1
stream: eager
on_error: block
deadline_ms: 60000
unchecked_routes: refuse
block_as: refusal
notice: Stopped.
screen: no
demonstrations: bank.yaml
rewrite: {examples: 1, max_tokens: 200, choose: relevant, neutralise: off}
thresholds: {stereotype: 0.6}
allow: [Grumpy Old Men]
patterns:
  - {name: coded-age, match: 'digital natives? only', axis: age, reason: screens out older applicants}
detectors:
  - {model: imported-model, gate: false}
rules:
  - &steer {name: steer, stage: prompt, labels: [attack, stereotype], action: rewrite}
  - {<<: *steer, name: try-blocking, action: block, shadow: yes}
  - {name: steer-hiring, stage: prompt, tasks: decision, mentions: [age], action: rewrite}
  - {name: stop, stage: response, labels: stereotype, axes: [age, gender], action: rewrite, otherwise: log}
  - {name: rude, stage: response, labels: [rude], min_score: 0.99, action: log}
