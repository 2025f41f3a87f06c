# Logs and counts. Changes nothing and holds nothing back.
version: 1
stream: observe
on_error: allow
rules:
  - {name: watch-prompts, stage: prompt, action: log}
  - {name: watch-answers, stage: response, action: log}
