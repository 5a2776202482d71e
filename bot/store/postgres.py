"""Connecting to PostgreSQL by a provider's URL, and giving up on a connection that is silent."""

import asyncio
import inspect
import ssl
from typing import Any
from urllib.parse import urlencode

from sqlalchemy import Connection, Dialect, event
from sqlalchemy.exc import DisconnectionError, OperationalError
from sqlalchemy.ext.asyncio import AsyncEngine
from sqlalchemy.pool import ConnectionPoolEntry

_CONNECTING_LIMIT = 10.0  # seconds
_PING_SHARE = 0.1  # of the patience
# These tune libpq or a provider's own tools. asyncpg would send them on as the server's settings.
_WITHOUT_EFFECT = (
    "channel_binding",
    "fallback_application_name",
    "gssencmode",
    "keepalives",
    "keepalives_count",
    "keepalives_idle",
    "keepalives_interval",
    "pgbouncer",
    "sslcompression",
    "sslsni",
    "supa",
    "tcp_user_timeout",
)


def prepare(engine: AsyncEngine, patience: float | None = None) -> AsyncEngine:
    """A connection in use is cut once a statement has had no successor for `patience` seconds.

    Cutting is the only way out: asyncpg's own timeout waits for the server to confirm it.
    """

    @event.listens_for(engine.sync_engine, "do_connect")
    def connect(dialect: Dialect, entry: ConnectionPoolEntry, args: Any, options: Any) -> object:
        """A server that is down raises what every other failure of the database does."""
        try:
            connection = dialect.connect(*args, **_for_asyncpg(options))
        except Exception as error:
            raise OperationalError(None, None, error) from error
        _cut_in(patience, entry.info, connection.driver_connection)
        return connection

    if patience:
        _watch(engine, patience)
    return engine


def _watch(engine: AsyncEngine, patience: float) -> None:
    @event.listens_for(engine.sync_engine, "checkout")
    def ping(connection: Any, entry: ConnectionPoolEntry, _proxy: object) -> None:
        """One that died while it rested is replaced, and the user notices nothing."""
        _cut_in(patience * _PING_SHARE, entry.info, entry.driver_connection)
        try:
            connection.ping()
        except Exception as error:
            raise DisconnectionError from error
        _cut_in(patience, entry.info, entry.driver_connection)

    @event.listens_for(engine.sync_engine, "before_cursor_execute")
    def renew(connection: Connection, *_: object) -> None:
        _cut_in(patience, connection.connection.info, connection.connection.driver_connection)

    @event.listens_for(engine.sync_engine, "checkin")
    def rest(_connection: object, entry: ConnectionPoolEntry) -> None:
        _cut_in(None, entry.info, None)


def _cut_in(seconds: float | None, info: dict[str, Any], driver: Any) -> None:
    if timer := info.pop("timer", None):
        timer.cancel()
    if seconds:
        info["timer"] = asyncio.get_running_loop().call_later(seconds, driver.terminate)


def _for_asyncpg(given: dict[str, Any]) -> dict[str, Any]:
    """SQLAlchemy hands every parameter over as a keyword; asyncpg reads libpq's only in a URL."""
    import asyncpg  # type: ignore[import-untyped]  # an extra

    options = {name: value for name, value in given.items() if name not in _WITHOUT_EFFECT}
    seconds = options.pop("connect_timeout", options.get("timeout", 0))
    options["timeout"] = float(seconds) or _CONNECTING_LIMIT
    if options.get("sslrootcert") == "system":
        del options["sslrootcert"]
        options["ssl"] = ssl.create_default_context()
    keywords = {*inspect.signature(asyncpg.connect).parameters, "prepared_statement_cache_size"}
    if rest := {name: options.pop(name) for name in options.keys() - keywords}:
        options["dsn"] = f"postgresql://?{urlencode(rest)}"
    return options
