"""Changes to a text: its twin, and its question without the attack."""
