"""Processes beside the bot for whatever is slow, so that play never waits for it."""

from bot.worker.job import Call, Job
from bot.worker.line import Worker
from bot.worker.reasons import WorkerReason

__all__ = ["Call", "Job", "Worker", "WorkerReason"]
