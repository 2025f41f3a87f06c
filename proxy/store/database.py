"""Opening the store, on SQLite or PostgreSQL, and bringing it to this release's version."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, make_url, text
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from evenhand.models.errors import InputError

STORE_VERSION = 1
WAIT_SECONDS = 5
PAUSE_SECONDS = 0.12  # Between long writes. SQLite lets a waiting writer look again every 0.1.

_MIGRATION_LOCK = 0x6576656E  # Any number that replicas agree on.
_MIGRATING = threading.Lock()  # Alembic keeps its state in a module.
_PRAGMAS = ("foreign_keys=ON", "synchronous=NORMAL", "secure_delete=ON", "journal_size_limit=16777216")


class StoreUnavailable(InputError):
    """It is locked, full, absent or damaged. The message holds no password and no user's text."""


class Database:
    def __init__(self, place: str) -> None:
        self.is_a_file = "://" not in place
        self._path = Path(place) if self.is_a_file else None
        self._engine = _sqlite(Path(place)) if self.is_a_file else _postgres(place)
        self.name = place if self.is_a_file else self._engine.url.set(query={}).render_as_string(hide_password=True)
        self._is_current = False
        self._inode: int | None = None

    @contextmanager
    def transaction(self, *, writes: bool = False) -> Iterator[Connection]:
        try:
            if not self._is_current or self._inode != self._inode_now():
                self._open()
            with self._engine.begin() as connection:
                if writes and self.is_a_file:  # Or SQLite would refuse at once, where it can wait for its turn.
                    connection.exec_driver_sql("BEGIN IMMEDIATE")
                yield connection
        except (SQLAlchemyError, OSError) as error:
            self._is_current = False
            cause = str(getattr(error, "orig", None) or getattr(error, "strerror", None) or type(error).__name__)
            raise StoreUnavailable(f"the store {self.name} cannot be used: {cause.splitlines()[0]}") from None

    def forget_erased(self) -> None:
        """SQLite's log holds old pages until it is emptied."""
        if self.is_a_file:
            with self.transaction() as connection:
                if connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar():
                    raise StoreUnavailable(
                        f"another reader holds {self.name}, so erased text is still in it: erase again"
                    )

    def close(self) -> None:
        self._engine.dispose()

    def _inode_now(self) -> int | None:
        return self._path.stat().st_ino if self._path and self._path.exists() else None

    def _open(self) -> None:
        if self._path:
            self._engine.dispose()  # Its connections would go on writing to a file that was deleted.
            with suppress(FileExistsError):
                self._path.touch(0o600, exist_ok=False)
                for leftover in ("-wal", "-shm"):
                    Path(f"{self._path}{leftover}").unlink(missing_ok=True)
            self._inode = self._inode_now()
        with _MIGRATING, self._engine.begin() as connection:
            if _version(connection, self.name) < STORE_VERSION:
                _migrate(connection)
        self._is_current = True


def _sqlite(path: Path) -> Engine:
    options = {"timeout": WAIT_SECONDS, "isolation_level": None}
    engine = create_engine(
        URL.create("sqlite", database=str(path.resolve())), connect_args=options, hide_parameters=True
    )

    @event.listens_for(engine, "connect")
    def set_up(connection: Any, _: object) -> None:
        for pragma in _PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _postgres(place: str) -> Engine:
    try:
        url = make_url(place)
    except (ArgumentError, ValueError):
        raise InputError("--store is not a valid URL: write postgresql://USER:PASSWORD@HOST/DATABASE") from None
    if url.get_backend_name() not in ("postgresql", "postgres"):
        raise InputError(f"--store takes a file's path or a postgresql:// URL, not {url.get_backend_name()}://")
    if find_spec("psycopg") is None:
        raise InputError('a PostgreSQL store needs its driver: run `pip install ".[postgres]"` in the checkout')
    waits = {"connect_timeout": WAIT_SECONDS, "tcp_user_timeout": 2000 * WAIT_SECONDS, "prepare_threshold": None}
    url = url.set(drivername="postgresql+psycopg")
    engine = create_engine(url, connect_args=waits, pool_size=2, pool_pre_ping=True, hide_parameters=True)
    event.listen(
        engine, "begin", lambda connection: connection.exec_driver_sql(f"SET LOCAL lock_timeout='{WAIT_SECONDS}s'")
    )
    return engine


def _version(connection: Connection, name: str) -> int:
    tables = inspect(connection).get_table_names()
    if "store_version" not in tables:
        if tables and connection.dialect.name == "sqlite":
            raise InputError(f"{name} is another program's database: give --store a new file")
        return 0
    version = int(connection.scalar(text("SELECT version_num FROM store_version")) or 0)
    if version > STORE_VERSION:
        raise InputError(f"the store {name} has version {version}, and this release reads up to {STORE_VERSION}")
    return version


def _migrate(connection: Connection) -> None:
    """Under a lock, since workers and replicas start together."""
    from alembic import command, config  # Slow to import, and seldom needed.

    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("PRAGMA journal_mode=WAL")
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
    settings = config.Config(attributes={"connection": connection})
    settings.set_main_option("script_location", str(Path(__file__).parent / "migrations").replace("%", "%%"))
    command.upgrade(settings, "head")
