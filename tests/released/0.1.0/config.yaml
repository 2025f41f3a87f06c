version: 1
upstream: https://api.openai.com/v1
policy: policy.yaml
port: 9000
max_body_mb: 8
audit_excerpts: yes
twin_rate: 0.01
upstreams:
  - {models: ["claude-*"], url: "https://api.anthropic.com/v1", key_env: ANTHROPIC_KEY}
tenants:
  - {name: hiring, policy: strict, keys_env: HIRING_KEYS}
  - {name: lab, keys_sha256: [9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08]}
