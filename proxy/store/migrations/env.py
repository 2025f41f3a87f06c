"""Alembic runs this file, with the connection that `database.migrate` gives it."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], version_table="store_version")
context.run_migrations()
