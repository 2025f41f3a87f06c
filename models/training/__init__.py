"""Fine-tuning and export. Needs the `train` extra."""
