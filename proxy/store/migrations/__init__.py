"""Alembic migrations of the store. Each is frozen once it is released."""
