apiVersion: 1
providers:
  - name: evenhand
    type: file
    options:
      path: /etc/grafana/dashboards
