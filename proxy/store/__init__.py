"""What is kept of each exchange."""
