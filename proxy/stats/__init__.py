"""Estimates, each with its n and interval."""
