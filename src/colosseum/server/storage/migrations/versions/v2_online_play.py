"""Profiles, rooms, clocks, chat, ratings, push, and what several servers share."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"

# A trigger, so that servers also hear of what an administrator's command changes.
_ANNOUNCE = """
CREATE FUNCTION announce_table() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM pg_notify('colosseum_tables', OLD.id || ' ' || coalesce(NEW.revision, -1));
    RETURN NULL;
END $$
"""
_TRIGGER = """
CREATE TRIGGER announce_table AFTER UPDATE OR DELETE ON tables
FOR EACH ROW EXECUTE FUNCTION announce_table()
"""


def _flag(name: str) -> sa.Column[bool]:
    return sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false())


def _owner(name: str, table: str, index: bool = False) -> sa.Column[str]:
    owner = sa.ForeignKey(f"{table}.id", ondelete="CASCADE")
    return sa.Column(name, sa.Text, owner, primary_key=True, index=index)


def upgrade() -> None:
    _widen_tables()
    _widen_seats()
    _add_people()
    _add_company()
    op.create_table(
        "site",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("push_secret", sa.Text, nullable=False),
        sa.Column("beat_at", sa.Double, nullable=False),
        sa.Column("downtime", sa.Double, nullable=False),
    )
    if op.get_bind().dialect.name == "postgresql":
        op.execute(_ANNOUNCE)
        op.execute(_TRIGGER)


def _widen_tables() -> None:
    for flag in ("public", "rated", "starts_when_full"):
        op.add_column("tables", _flag(flag))
    for text in ("host", "invite", "rematch"):
        op.add_column("tables", sa.Column(text, sa.Text))
    op.add_column("tables", sa.Column("clock", sa.Integer))
    op.add_column("tables", sa.Column("deadline", sa.Double))
    op.add_column("tables", sa.Column("vote", sa.JSON))
    op.add_column("tables", sa.Column("said", sa.Integer, nullable=False, server_default="0"))
    op.create_index("ix_tables_lobby", "tables", ["public", "status"])
    op.create_index("ix_tables_host", "tables", ["host"])


def _widen_seats() -> None:
    op.add_column("seats", sa.Column("profile", sa.Text))
    op.create_index("ix_seats_profile", "seats", ["profile"])
    for flag in ("away", "won"):
        op.add_column("seats", _flag(flag))
    for structure in ("orders", "wishes"):
        op.add_column("seats", sa.Column(structure, sa.JSON))
    for number in ("record", "best_program", "rating_change"):
        op.add_column("seats", sa.Column(number, sa.Integer))


def _add_people() -> None:
    op.create_table(
        "profiles",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("key_hash", sa.Text, nullable=False, index=True, unique=True),
        sa.Column("created", sa.Double, nullable=False),
        sa.Column("mu", sa.Double),
        sa.Column("sigma", sa.Double),
        sa.Column("rating", sa.Integer, index=True),
        sa.Column("rated_games", sa.Integer, nullable=False, server_default="0"),
    )
    op.create_table("mutes", _owner("profile", "profiles"), _owner("muted", "profiles", index=True))
    op.create_table(
        "devices",
        sa.Column("endpoint", sa.Text, primary_key=True),
        _owner("profile", "profiles", index=True),
        *(sa.Column(text, sa.Text, nullable=False) for text in ("p256dh", "auth", "title", "body")),
    )


def _add_company() -> None:
    op.create_table(
        "guests",
        _owner("table_id", "tables"),
        sa.Column("profile", sa.Text, primary_key=True, index=True),
        sa.Column("welcome", sa.Boolean, nullable=False),
    )
    op.create_table(
        "chat",
        _owner("table_id", "tables"),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("profile", sa.Text, index=True),
        sa.Column("seat", sa.Text),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
    )
