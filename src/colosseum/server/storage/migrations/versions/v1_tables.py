"""Tables, their seats, and the log of moves and take-backs."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def _table_id() -> sa.Column[str]:
    owner = sa.ForeignKey("tables.id", ondelete="CASCADE")
    return sa.Column("table_id", sa.Text, owner, primary_key=True)


def upgrade() -> None:
    op.create_table(
        "tables",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("rules", sa.JSON, nullable=False),
        sa.Column("components", sa.JSON),
        sa.Column("seed", sa.BigInteger),
        sa.Column("round", sa.Integer, nullable=False),
        sa.Column("to_move", sa.Text),
        sa.Column("wake_at", sa.Double, index=True),
        sa.Column("updated", sa.Double, nullable=False),
    )
    op.create_table(
        "seats",
        _table_id(),
        sa.Column("seat", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("bot", sa.Text),
        sa.Column("key_hash", sa.Text),
        sa.Column("forced", sa.Boolean, nullable=False),
    )
    op.create_table(
        "log",
        _table_id(),
        sa.Column("version", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("author", sa.Text, nullable=False),
        sa.Column("move", sa.Text),
        sa.Column("keep", sa.Integer),
        sqlite_with_rowid=False,
    )
