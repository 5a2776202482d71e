"""Reads what the host sets, in the environment or in `.env`."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from dotenv import dotenv_values
from sqlalchemy import URL

from bot.store.address import parse_address

ENV_FILE = Path(".env")


@dataclass(frozen=True)
class Settings:
    discord_token: str = field(default="", repr=False)
    database_url: str = field(default="sqlite:///kampfrunde.db", repr=False)
    shard_count: int | None = None
    shard_ids: list[int] | None = None
    flood_limit: int = 40
    backup_folder: Path | None = None
    backups_kept: int = 7
    log_level: str = "INFO"

    @property
    def database(self) -> URL:
        return parse_address(self.database_url)

    @property
    def leads(self) -> bool:
        """Of the processes that share a database, the leader does what is needed only once."""
        return self.shard_ids is None or 0 in self.shard_ids


class BadSettings(Exception):
    """Its arguments are the settings' names. Their values may be secret."""


def read_settings() -> Settings:
    sources = (dotenv_values(ENV_FILE, encoding="utf-8-sig"), os.environ)
    given = {name.lower(): text for source in sources for name, text in source.items() if text}
    values: dict[str, Any] = {}
    readers: dict[str, Callable[[str], object]] = {
        "discord_token": str.strip,
        "database_url": _address,
        "shard_count": lambda text: _number(text, lowest=1),
        "shard_ids": lambda text: _shards(text, values.get("shard_count", 0)),
        "flood_limit": _number,
        "backup_folder": Path,
        "backups_kept": _number,
        "log_level": _level,
    }
    bad = []
    for name, read in readers.items():
        try:
            if name in given:
                values[name] = read(given[name])
        except ValueError:
            bad.append(name.upper())
    if bad:
        raise BadSettings(*bad)
    return Settings(**values)


def _address(text: str) -> str:
    parse_address(text)
    return text


def _number(text: str, lowest: int = 0) -> int:
    if int(text) < lowest:
        raise ValueError("too small")
    return int(text)


def _shards(text: str, count: int) -> list[int]:
    ids = sorted(set(map(_number, text.strip("[] ").replace(",", " ").split())))
    if not ids or ids[-1] >= count:
        raise ValueError("not among the shards")
    return ids


def _level(text: str) -> str:
    if text.upper() not in ("DEBUG", "INFO", "WARNING", "ERROR"):
        raise ValueError("not a level")
    return text.upper()
