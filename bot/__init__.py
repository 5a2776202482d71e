"""The Discord bot around the rules."""

from bot import old_paths

old_paths.install()
