"""Benchmarks through the production pipeline, guard off and on."""
