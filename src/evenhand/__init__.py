"""Evenhand, a fairness guardrail for LLM applications. The names here are the whole public Python API."""

from evenhand.detectors.finding import Detector, Finding
from evenhand.models.errors import InputError
from evenhand.proxy.judging.in_process import Guard
from evenhand.proxy.judging.verdict import Verdict

__all__ = ["Detector", "Finding", "Guard", "InputError", "Verdict"]
