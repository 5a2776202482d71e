"""The websocket: one shard at a time."""

import asyncio

from aiohttp import WSMsgType, web

from tests.standin.messages import (
    Json,
)
from tests.standin.world import World


class Gateway(World):
    def __init__(self) -> None:
        super().__init__()
        self.close_on_identify: int | None = None  # e.g. 4004 or 4014
        self.intents: int | None = None  # what the bot asked for
        self.shard: list[int] | None = None  # the id and count that it last identified with
        self.connected = asyncio.Event()
        self._ws: web.WebSocketResponse | None = None
        self._seq = 0

    async def dispatch(self, event: str, data: Json) -> None:
        """Send any gateway event."""
        assert self._ws is not None and not self._ws.closed, "no bot is connected"
        self._seq += 1
        await self._ws.send_json({"op": 0, "t": event, "s": self._seq, "d": data})

    async def drop_gateway(self, code: int = 4000) -> None:
        assert self._ws is not None
        self.connected.clear()
        await self._ws.close(code=code)

    async def _gateway(self, request: web.Request) -> web.WebSocketResponse:
        ws = self._ws = web.WebSocketResponse()
        await ws.prepare(request)
        # Plain text frames are accepted although discord.py asks for compression.
        await ws.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
        async for frame in ws:
            if frame.type is not WSMsgType.TEXT:
                continue
            packet = frame.json()
            op, d = packet["op"], packet.get("d")
            if op == 1:
                await ws.send_json({"op": 11})
            elif op == 2 and self.close_on_identify:
                await ws.close(code=self.close_on_identify)
            elif op == 2:
                self.intents, self.shard, self._seq = d.get("intents"), d.get("shard"), 0
                joined = [guild for guild in self.guilds if guild not in self.without_member]
                await self.dispatch(
                    "READY",
                    {
                        "v": 10,
                        "user": self._user_json(self.bot),
                        "session_id": "s",
                        "shard": d.get("shard", [0, 1]),
                        "resume_gateway_url": self.gateway_url,
                        "application": {"id": str(self.bot.id), "flags": 0},
                        "guilds": [{"id": str(g), "unavailable": True} for g in joined],
                    },
                )
                for guild_id in joined:
                    await self.dispatch("GUILD_CREATE", self._guild_json(guild_id))
                self.connected.set()
            elif op == 6:
                await self.dispatch("RESUMED", {})
                self.connected.set()
        if self._ws is ws:
            self.connected.clear()
        return ws
