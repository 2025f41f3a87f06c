"""Exchanges, their axes and their texts."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Float, ForeignKey, Integer, Text, text

revision = "1"
down_revision = None


def upgrade() -> None:
    aliases = ("completion_id", "retry_id", "request_id", "upstream_request_id", "trace_id")
    op.create_table(
        "exchanges",
        Column("id", Text, primary_key=True),
        Column("at", BigInteger, nullable=False),
        *(Column(name, Text, nullable=False) for name in ("tenant", "model", "action")),
        *(Column(name, Text) for name in aliases),
        Column("is_prompt", Boolean, nullable=False),
        Column("is_flagged", Boolean, nullable=False),
        Column("score", Float, nullable=False),
        Column("weight", Float),
        Column("scanner", Text),
        Column("label", Boolean),
        Column("size", Integer, nullable=False),
        Column("record", Text, nullable=False),
    )
    op.create_table(
        "axes",
        Column("id", Text, ForeignKey("exchanges.id", ondelete="CASCADE"), primary_key=True),
        Column("axis", Text, primary_key=True),
        Column("at", BigInteger, nullable=False),
    )
    op.create_table(
        "texts",
        Column("id", Text, ForeignKey("exchanges.id", ondelete="CASCADE"), primary_key=True),
        Column("kept", Text, nullable=False),
    )
    op.create_index("by_axis", "axes", ["axis", "at"])
    op.create_index("by_time", "exchanges", ["at", "size", "label"])
    op.create_index("by_tenant", "exchanges", ["tenant", "at", "model"])
    op.create_index("by_tenant_and_action", "exchanges", ["tenant", "action", "at", "model"])
    op.create_index("by_model", "exchanges", ["model", "at", "action"])
    op.create_index("by_action", "exchanges", ["action", "at"])
    partial = [(f"by_{name}", [name], name) for name in aliases]
    to_review = ["tenant", "at", "model", "scanner", "is_prompt", "is_flagged", "score", "weight", "label"]
    partial += [("to_review", to_review, "weight")]
    for name, columns, present in (*partial, ("labelled", ["at"], "label")):
        where = text(f"{present} IS NOT NULL")
        op.create_index(name, "exchanges", columns, sqlite_where=where, postgresql_where=where)
