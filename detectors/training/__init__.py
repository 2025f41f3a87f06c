"""Turning labelled text into the examples that train the shipped classifier."""
