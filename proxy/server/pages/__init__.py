"""`/metrics`, `/fairness`, and a page for people without Grafana."""
