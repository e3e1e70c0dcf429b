"""`colosseum admin`: looks after a server's database, whether or not the server is running."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from colosseum.cli.errors import BadInput
from colosseum.cli.serve import DatabaseOption
from colosseum.game.errors import printable, quote

if TYPE_CHECKING:
    from colosseum.server.storage.database import Database

admin = typer.Typer(help="Look after a server's tables and profiles.")

Name = Annotated[str, typer.Option(help="Only those with this in a player's name.")]
Limit = Annotated[int, typer.Option(min=1, max=100_000)]
Id = Annotated[str, typer.Argument(help="Its id, or a link to it.")]


@contextmanager
def _opened(address: str | None) -> Iterator["Database"]:
    from sqlalchemy.exc import DBAPIError

    from colosseum.server.settings import default_database
    from colosseum.server.storage.database import CannotOpen, Database, cause_of

    try:
        with closing(Database(address or default_database(), create=False)) as database:
            yield database
    except CannotOpen as error:
        raise BadInput(str(error)) from None
    except DBAPIError as error:
        raise BadInput(f"the database failed: {cause_of(error)}") from None


def _id_in(text: str) -> str:
    found = re.search("[0-9a-f]{24}", text)
    if not found:
        raise BadInput(f"{quote(text)} is no id: an id has 24 hexadecimal digits")
    return found[0]


def _print(at: float, *parts: object) -> None:
    when = f"{datetime.fromtimestamp(at):%Y-%m-%d %H:%M}"
    print(when, *(printable(str(part)) for part in parts), sep="  ")


@admin.command()
def tables(name: Name = "", limit: Limit = 50, database: DatabaseOption = None) -> None:
    """List tables, the last played first."""
    from colosseum.server.storage.admin import find_tables

    with _opened(database) as opened:
        for table in opened.query(partial(find_tables, name=printable(name), limit=limit)):
            names = ", ".join(seat["name"] or "-" for seat in table["seats"])
            listed = "public " if table["public"] else "private"
            _print(table["updated"], table["id"], table["status"].ljust(7), listed, names)


@admin.command()
def profiles(name: Name = "", limit: Limit = 50, database: DatabaseOption = None) -> None:
    """List profiles and their ratings, the newest first."""
    from colosseum.server.storage.admin import find_profiles

    with _opened(database) as opened:
        for row in opened.query(partial(find_profiles, name=printable(name), limit=limit)):
            _print(row.created, row.id, f"{row.rating or '-':>4}", row.name)


@admin.command()
def chat(table: Id, database: DatabaseOption = None) -> None:
    """Show a table's chat, with each speaker's profile."""
    from colosseum.server.storage import tables as stored

    with _opened(database) as opened:
        found = opened.query(partial(stored.load, table_id=_id_in(table)))
        if found is None:
            raise BadInput(f"there is no table {_id_in(table)}")
        for said in opened.query(partial(stored.messages, table=found)):
            _print(said["at"], said["profile"] or "-", f"{said['name']}: {said['text']}")


@admin.command()
def remove_table(table: Id, database: DatabaseOption = None) -> None:
    """Delete a table, its moves and its chat, for good."""
    from colosseum.server.storage.tables import remove

    with _opened(database) as opened:
        if not opened.transact(partial(remove, table_id=_id_in(table))):
            raise BadInput(f"there is no table {_id_in(table)}")
    print(f"Removed table {_id_in(table)}.")


@admin.command()
def remove_profile(profile: Id, database: DatabaseOption = None) -> None:
    """Delete a profile and all that it said. Its games with other people stay whole."""
    from colosseum.server.storage.profiles import remove

    with _opened(database) as opened:
        if not opened.transact(partial(remove, profile=_id_in(profile))):
            raise BadInput(f"there is no profile {_id_in(profile)}")
    print(f"Removed profile {_id_in(profile)}.")


@admin.command()
def backup(file: Path, database: DatabaseOption = None) -> None:
    """Copy an SQLite database to a new file, also while the server runs."""
    from colosseum.server.storage.admin import back_up

    with _opened(database) as opened:
        if opened.shared:
            raise BadInput("this copies SQLite only; back PostgreSQL up with pg_dump")
        if file.exists():
            raise BadInput(f"{file}: it exists already, and is left as it is")
        try:
            back_up(Path(str(opened.url.database)), file)
        except sqlite3.Error as error:
            raise BadInput(f"{file}: {error}") from None
    print(f"Wrote {file}.")
