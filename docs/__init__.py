"""The manual, which the dashboard serves."""
