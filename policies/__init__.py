"""Policies decide what to do about findings."""
