"""What reports findings: classifiers, patterns, cues and plug-ins."""
