"""Chats that are no plain text channel: private threads, and those of voice channels."""

from dataclasses import dataclass

from tests.standin.gateway import Gateway
from tests.standin.messages import Json
from tests.standin.model import Channel

_VOICE, _PRIVATE_THREAD = 2, 12


class VoiceChannel(Channel):
    """Its chat has no pins."""


@dataclass
class PrivateThread(Channel):
    """Commands work in it, and announce the parent's rights. All else needs the bot inside."""

    parent_id: int = 0
    has_bot: bool = False


def is_closed(channel: Channel) -> bool:
    return isinstance(channel, PrivateThread) and not channel.has_bot


class Places(Gateway):
    def add_voice_channel(self, name: str) -> VoiceChannel:
        channel = VoiceChannel(self.snowflake(), name, self.guild_id)
        self.channels[channel.id] = channel
        return channel

    def add_private_thread(self, name: str) -> PrivateThread:
        thread = PrivateThread(self.snowflake(), name, self.guild_id, parent_id=self.channel.id)
        self.channels[thread.id] = thread
        return thread

    async def mention_bot(self, thread: PrivateThread) -> None:
        thread.has_bot = True
        await self.dispatch("THREAD_CREATE", self._channel_json(thread))

    def _channel_json(self, c: Channel) -> Json:
        plain = super()._channel_json(c)
        if isinstance(c, VoiceChannel):
            return plain | {"type": _VOICE, "bitrate": 64000, "user_limit": 0}
        if isinstance(c, PrivateThread):
            return plain | {
                "type": _PRIVATE_THREAD,
                "parent_id": str(c.parent_id),
                "owner_id": str(self.owner.id),
                "message_count": 0,
                "member_count": 1,
                "thread_metadata": {
                    "archived": False,
                    "locked": False,
                    "auto_archive_duration": 1440,
                    "archive_timestamp": "2024-01-01T00:00:00+00:00",
                },
            }
        return plain

    def _guild_json(self, guild_id: int) -> Json:
        guild = super()._guild_json(guild_id)
        seen = [c for c in guild["channels"] if not is_closed(self.channels[int(c["id"])])]
        return guild | {
            "channels": [c for c in seen if c["type"] != _PRIVATE_THREAD],
            "threads": [c for c in seen if c["type"] == _PRIVATE_THREAD],
        }
