"""Fairness over the traffic, which no single answer shows. Measured off the request's path."""
