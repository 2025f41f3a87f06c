"""The store's tables as they are today. A change here needs a migration too; a test compares the two."""

from typing import Any

from sqlalchemy import BigInteger, Boolean, Column, Float, ForeignKey, Index, Integer, MetaData, Table, Text, text

ALIASES = ("completion_id", "retry_id", "request_id", "upstream_request_id", "trace_id")

metadata = MetaData()


def _partial(name: str, *columns: str, where: str) -> Index:
    """Most rows are in none of these, which keeps a write cheap."""
    return Index(name, *columns, sqlite_where=text(where), postgresql_where=text(where))


def _belongs_to_an_exchange() -> Column[Any]:
    return Column("id", Text, ForeignKey("exchanges.id", ondelete="CASCADE"), primary_key=True)


exchanges = Table(
    "exchanges",
    metadata,
    Column("id", Text, primary_key=True),
    Column("at", BigInteger, nullable=False),  # Milliseconds since 1970.
    *(Column(name, Text, nullable=False) for name in ("tenant", "model", "action")),
    *(Column(name, Text) for name in ALIASES),
    Column("is_prompt", Boolean, nullable=False),
    Column("is_flagged", Boolean, nullable=False),
    Column("score", Float, nullable=False),
    Column("weight", Float),  # For a row in the review queue: how many exchanges it stands for.
    Column("scanner", Text),  # And which classifiers and thresholds judged it.
    Column("label", Boolean),
    Column("size", Integer, nullable=False),
    Column("record", Text, nullable=False),
    Index("by_time", "at", "size", "label"),
    Index("by_tenant", "tenant", "at", "model"),
    Index("by_tenant_and_action", "tenant", "action", "at", "model"),
    Index("by_model", "model", "at", "action"),
    Index("by_action", "action", "at"),
    *(_partial(f"by_{name}", name, where=f"{name} IS NOT NULL") for name in ALIASES),
    _partial(
        "to_review",
        "tenant",
        "at",
        "model",
        "scanner",
        "is_prompt",
        "is_flagged",
        "score",
        "weight",
        "label",
        where="weight IS NOT NULL",
    ),
    _partial("labelled", "at", where="label IS NOT NULL"),
)
axes = Table(
    "axes",
    metadata,
    _belongs_to_an_exchange(),
    Column("axis", Text, primary_key=True),
    Column("at", BigInteger, nullable=False),
    Index("by_axis", "axis", "at"),
)
texts = Table("texts", metadata, _belongs_to_an_exchange(), Column("kept", Text, nullable=False))
