"""Detectors report what they see in a text. Policies decide what to do about it."""
