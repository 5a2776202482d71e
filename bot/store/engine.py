"""Opens connections and transactions on SQLite or PostgreSQL."""

import asyncio
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any, Self, TypeVar
from weakref import WeakValueDictionary

from sqlalchemy import URL, BigInteger, bindparam, event, func, make_url, select
from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from bot.store import postgres

T = TypeVar("T")

_DRIVERS = {
    "sqlite": "sqlite+aiosqlite",
    "postgres": "postgresql+psycopg",
    "postgresql": "postgresql+psycopg",
}
# All of this ends with the transaction, so a pooler may give its session to somebody else.
_LOCK = select(
    # Otherwise a process that vanished in mid-transaction would block its server for hours.
    func.set_config("idle_in_transaction_session_timeout", "30s", True),
    func.set_config("lock_timeout", "5s", True),
    func.pg_advisory_xact_lock(bindparam("scope", type_=BigInteger)),
)
# On macOS only fullfsync reaches the disk itself; other systems ignore it.
_WRITER_PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", "fullfsync=ON", "secure_delete=ON")
_BUSY_MILLISECONDS = 5000
_WIPING_PAUSE = 0.2  # seconds


def async_url(url: str | URL) -> URL:
    parsed = make_url(url)
    return parsed.set(drivername=_DRIVERS.get(parsed.get_backend_name(), parsed.drivername))


def runner() -> asyncio.Runner:
    """On Windows, psycopg does not work with the default event loop."""
    return asyncio.Runner(loop_factory=asyncio.SelectorEventLoop)


def run(work: Coroutine[Any, Any, T]) -> T:
    """Stands in for `asyncio.run` wherever PostgreSQL may be used."""
    with runner() as opened:
        return opened.run(work)


class Database:
    def __init__(
        self, url: str | URL, patience: float | None = 30, erasure_list: Path | None = None
    ) -> None:
        """`patience` is how many seconds PostgreSQL may take for a statement."""
        self.erasure_list = erasure_list
        self.url = async_url(url)
        self.is_sqlite = self.url.get_backend_name() == "sqlite"
        if self.is_sqlite:
            # Several writers would starve one another; readers never wait under WAL.
            self.writer = _sqlite(self.url, 1, *_WRITER_PRAGMAS)
            self.reader = _sqlite(self.url, 2, "query_only=ON")
        else:
            self.writer = _postgres(self.url, 8, patience)
            self.reader = _postgres(self.url, 4, patience).execution_options(
                postgresql_readonly=True
            )
        self._users: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._readers: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._wiping: asyncio.Task[None] | None = None

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    @asynccontextmanager
    async def transaction(self, *scopes: int) -> AsyncIterator[AsyncConnection]:
        """Commits at its end.

        Transactions of one scope, a server or a user, run one after another.
        """
        async with self.writer.begin() as connection:
            if self.is_sqlite:
                # The driver would begin only at the first write, after what was read is stale.
                await connection.exec_driver_sql("BEGIN IMMEDIATE")
            else:
                for scope in sorted(scopes):  # A fixed order keeps two from waiting for each other.
                    await connection.execute(_LOCK, {"scope": scope})
            yield connection

    @asynccontextmanager
    async def reading(self, user: int | None = None) -> AsyncIterator[AsyncConnection]:
        """A user holds one connection at most, so that the others always have one."""
        turn = self._readers.setdefault(user, asyncio.Lock()) if user else nullcontext()
        async with turn, self.reader.connect() as connection:
            yield connection

    def queue_of(self, user: int) -> asyncio.Lock:
        """Returns the lock that lets each user queue for the writer only once at a time."""
        return self._users.setdefault(user, asyncio.Lock())

    async def wipe_log(self) -> None:
        """Erased rows stay in SQLite's write-ahead log until it is emptied.

        A long read, such as a backup, is in the way; it is then emptied as soon as that ends.
        """
        if self.is_sqlite:
            if not self._wiping or self._wiping.done():
                self._wiping = asyncio.create_task(self._keep_wiping())
            await asyncio.wait([self._wiping], timeout=5 * _WIPING_PAUSE)

    async def _keep_wiping(self) -> None:
        while True:
            with suppress(SQLAlchemyError):
                if await self._wipe():
                    return
            await asyncio.sleep(_WIPING_PAUSE)

    async def _wipe(self) -> bool:
        async with self.writer.connect() as connection:
            # Waiting here for a reader would hold up everybody's changes.
            await connection.exec_driver_sql("PRAGMA busy_timeout=0")
            try:
                blocked = await connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")
                return not blocked.scalar()
            finally:
                await connection.exec_driver_sql(f"PRAGMA busy_timeout={_BUSY_MILLISECONDS}")

    async def close(self) -> None:
        if self._wiping and not self._wiping.done():
            self._wiping.cancel()
            await asyncio.wait([self._wiping])
        await self.reader.dispose()
        await self.writer.dispose()


def _sqlite(url: URL, connections: int, *pragmas: str) -> AsyncEngine:
    engine = create_async_engine(url, pool_size=connections, max_overflow=0, hide_parameters=True)

    @event.listens_for(engine.sync_engine, "connect")
    def prepare(connection: Any, _record: object) -> None:
        _spare_thread(connection.driver_connection)
        connection.isolation_level = None
        cursor = connection.cursor()
        for pragma in pragmas:
            cursor.execute(f"PRAGMA {pragma}")
        cursor.close()

    return engine


def _spare_thread(driver: Any) -> None:
    """Keeps calls that cannot block out of the driver's thread, since waking it costs more.

    Two of a statement's three calls only open and close its cursor.
    """
    in_thread, is_idle = driver._execute, True

    async def call(function: Any, *args: object, **options: object) -> object:
        nonlocal is_idle
        name = function.__qualname__
        is_needless = name == "Connection.rollback" and not driver.in_transaction
        if is_idle and (is_needless or name in ("Connection.cursor", "Cursor.close")):
            return function(*args, **options)
        is_idle = False  # A cancelled call leaves it so, because the thread may still be at it.
        result = await in_thread(function, *args, **options)
        is_idle = True
        return result

    driver._execute = call


def _postgres(url: URL, connections: int, patience: float | None) -> AsyncEngine:
    engine = create_async_engine(url, pool_size=connections, max_overflow=0, hide_parameters=True)
    return postgres.prepare(engine, patience)
