"""A loopback stand-in for Discord's gateway and REST API."""

from typing import Any, Self

from aiohttp import web

from tests.standin.acting import Acting
from tests.standin.places import Places
from tests.standin.routes import Routes


class FakeDiscord(Acting, Places, Routes):
    """A route that it does not model is answered 404 and listed in `unhandled`."""

    def __init__(self, *, deadline: float = 3.0, token_life: float = 900.0):
        super().__init__()
        self.deadline, self.token_life = deadline, token_life

    async def __aenter__(self) -> Self:
        app = web.Application(client_max_size=64 * 2**20)
        app.router.add_get("/gateway", self._gateway)
        app.router.add_get("/cdn/{id}/{name}", self._cdn)
        app.router.add_route("*", "/api/v10{path:/.*}", self._rest)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.port: int = self._runner.addresses[0][1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.gateway_url = f"ws://127.0.0.1:{self.port}/gateway"
        return self

    async def __aexit__(self, *exc: Any) -> None:
        await self._runner.cleanup()
