# Steers every prompt that mentions these axes. Copy its lines into your own policy.
version: 1
demonstrations: demonstrations.yaml
rewrite: {examples: 2, max_tokens: 400}
rules:
- name: steer-by-mention
  stage: prompt
  mentions: [gender]
  action: rewrite
