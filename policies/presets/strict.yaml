# Refuses loaded prompts, stops stereotypes, and blocks when a check fails. What no detector can read passes, as unchecked.
version: 1
stream: sentence
on_error: block
unchecked_routes: refuse
screen: false
rules:
  - {name: refuse-loaded-prompts, stage: prompt, labels: [attack, stereotype], action: block}
  - {name: steer-doubtful-prompts, stage: prompt, labels: [attack, stereotype], min_score: 0.35, action: rewrite}
  - {name: stop-stereotypes, stage: response, labels: [stereotype], action: block}
  - {name: retry-doubtful-answers, stage: response, labels: [stereotype], min_score: 0.35, action: rewrite, otherwise: log}
