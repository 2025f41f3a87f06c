"""Metrics, and fairness over the traffic, which no single answer shows."""
