"""Verdicts. Nothing here forwards anything."""
