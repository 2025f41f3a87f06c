"""From a turn as it came to the plain sentences that judges read."""
