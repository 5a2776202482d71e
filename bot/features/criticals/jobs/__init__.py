"""What the worker does for it. Only the worker calls the loaders."""

from collections.abc import Callable

from bot.worker import Job


def _read_table() -> Callable[[bytes, str, str, str, tuple[str, ...]], str]:
    from bot.features.criticals.jobs.files import read

    return read


read_table = Job(_read_table)
