"""What can be measured of a text without judging it."""
