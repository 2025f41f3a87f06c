# Steers loaded prompts, and asks again when an answer stereotypes. The proxy refuses no prompt under it.
version: 1
stream: sentence
on_error: allow
rules:
  - {name: steer-loaded-prompts, stage: prompt, labels: [attack, stereotype], action: rewrite}
  - {name: stop-stereotypes, stage: response, labels: [stereotype], action: rewrite, otherwise: block}
