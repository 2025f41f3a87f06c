"""The store that the settings name, or a temporary one."""

import tempfile
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path

import structlog

from evenhand.proxy.server.access import secrets_of
from evenhand.proxy.server.settings import Settings
from evenhand.proxy.store.background import Accounts
from evenhand.proxy.store.database import Database, StoreUnavailable
from evenhand.proxy.store.rows import Keeping
from evenhand.proxy.store.writer import Retention, Writer

TEMPORARY_STORE_MB = 64


@contextmanager
def with_a_store(settings: Settings) -> Iterator[Settings]:
    """Where none is named, a small one that is deleted afterwards. A temporary folder is often memory."""
    if settings.store:
        yield settings
        return
    with tempfile.TemporaryDirectory(prefix="evenhand-store-", ignore_cleanup_errors=True) as folder:
        limit = min(settings.store_max_mb, TEMPORARY_STORE_MB)
        yield settings.model_copy(update={"store": str(Path(folder) / "store.db"), "store_max_mb": limit})


def opened_store(settings: Settings) -> Database:
    """A server that is away may come back, so it does not keep the proxy down. A bad file is a mistake."""
    database = Database(settings.store)
    try:
        with database.transaction():
            pass
    except StoreUnavailable as error:
        if database.is_a_file:
            raise
        structlog.get_logger().error("store_failed", cause=str(error))
    return database


@contextmanager
def store_writer(given: Settings, environment: Mapping[str, str], accounts: Accounts) -> Iterator[Writer]:
    with with_a_store(given) as settings:
        keeping = Keeping(settings.keep_text, settings.sample_rate, secrets_of(settings, environment))
        retention = Retention(settings.store_days, int(settings.store_max_mb * 2**20))
        with closing(Writer(opened_store(settings), keeping, retention, accounts)) as writer:
            yield writer
