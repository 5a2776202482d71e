"""The bot as a process of its own, forked from one that has only imported it."""

import asyncio
import multiprocessing
import os
import sys
from importlib import import_module
from signal import SIGKILL, SIGTERM

_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload(["pytest", "tests.standin.loaded"])


def _run(argv, env, cwd, output):
    os.environ.clear()
    os.environ.update(env)
    os.chdir(cwd)
    for number in (1, 2):
        os.dup2(output.fileno(), number)
    sys.stdout, sys.stderr = (os.fdopen(number, "w", 1, closefd=False) for number in (1, 2))
    output.close()
    sys.argv = ["-c", *argv]
    sys.path[:0] = ["", *env["PYTHONPATH"].split(os.pathsep)]
    sys.modules.pop("sitecustomize", None)
    import_module("sitecustomize").run()


class Fork:
    """Behaves like asyncio's `Process`, with standard error in `stdout`."""

    def __init__(self, process, stdout):
        self._process, self.pid, self.stdout = process, process.pid, stdout

    @classmethod
    async def start(cls, argv, env, cwd):
        ours, theirs = _CONTEXT.Pipe(duplex=False)
        with theirs:
            process = _CONTEXT.Process(target=_run, args=(argv, env, cwd, theirs))
            process.start()
        stdout = asyncio.StreamReader()
        protocol = asyncio.StreamReaderProtocol(stdout)
        await asyncio.get_running_loop().connect_read_pipe(lambda: protocol, ours)
        return cls(process, stdout)

    @property
    def returncode(self):
        return self._process.exitcode

    async def wait(self):
        while self.returncode is None:
            await asyncio.sleep(0.005)
        return self.returncode

    def send_signal(self, number):
        if self.returncode is None:
            os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(SIGTERM)

    def kill(self):
        self.send_signal(SIGKILL)
