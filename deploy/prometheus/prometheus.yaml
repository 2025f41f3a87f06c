global:
  scrape_interval: 15s
rule_files:
  - rules.yaml
scrape_configs:
  - job_name: evenhand
    authorization:
      credentials_file: admin-token
    static_configs:
      - targets: ["proxy:8080"]
