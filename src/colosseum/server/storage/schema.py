"""The schema as it is today. Each change to it needs a migration."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Integer,
    MetaData,
    Table,
    Text,
)

metadata = MetaData()
Json = JSON(none_as_null=True)


def _table_id() -> Column[str]:
    return Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)


tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("version", Integer, nullable=False),
    Column("status", Text, nullable=False),
    Column("rules", Json, nullable=False),
    Column("components", Json),
    Column("seed", BigInteger),
    Column("round", Integer, nullable=False),
    Column("to_move", Text),
    Column("wake_at", Double, index=True),
    Column("updated", Double, nullable=False),
)

seats = Table(
    "seats",
    metadata,
    _table_id(),
    Column("seat", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("bot", Text),
    Column("key_hash", Text),
    Column("forced", Boolean, nullable=False),
)

log = Table(
    "log",
    metadata,
    _table_id(),
    Column("version", Integer, primary_key=True, autoincrement=False),
    Column("author", Text, nullable=False),
    Column("move", Text),
    Column("keep", Integer),
    sqlite_with_rowid=False,
)
