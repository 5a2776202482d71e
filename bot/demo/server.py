"""Simulates a server with the bot, four people, and their channels."""

from simcord import ChannelHandle, Env, MemberActor

from bot.client import Bot
from bot.demo import wording
from bot.store.engine import Database
from bot.ui.game_view import view_of
from rules import games, names


class Server:
    def __init__(self, url: str) -> None:
        self.url = url
        self.bot = self._new_bot()
        self.env = Env(self.bot, shard_count=1, settle_timeout=120)
        self.env.backend.bot_user.name = "kampfrunde"
        self.people: dict[str, MemberActor] = {}
        self.channels: dict[str, ChannelHandle] = {}  # Threads are among these.
        self.parents: dict[int, ChannelHandle] = {}  # by thread

    def _new_bot(self) -> Bot:
        return Bot(Database(self.url), flood_limit=0, tracker_delay=0)

    async def start(self) -> None:
        await self.env.start()
        await self.bot.tree.sync()
        self.guild = self.env.create_guild("Demo")
        for name in (wording.GM, *wording.PLAYERS):
            self.people[name] = self.guild.add_member(self.env.create_user(name))
        await self.env.settle()

    async def restart(self) -> None:
        old, self.bot = self.bot, self._new_bot()
        await self.env.restart_bot(self.bot)
        await _release(old)

    async def stop(self) -> None:
        try:
            await self.env.shutdown()
        finally:
            await _release(self.bot)

    def person(self, typed: str) -> MemberActor:
        if name := names.same(typed.removeprefix("@"), self.people):
            return self.people[name]
        raise wording.Mistake(wording.UNKNOWN_PERSON, typed, names=", ".join(self.people))

    async def channel(self, name: str, parent: ChannelHandle | None = None) -> ChannelHandle:
        """Finds or creates the channel of that name, or a thread if a parent is given."""
        if known := names.same(name, self.channels):
            return self.channels[known]
        if parent:
            parent = self.parents.get(parent.id, parent)
            thread = self.env.backend.create_thread(parent.id, name, self.people[wording.GM].id)
            self.channels[name] = ChannelHandle(self.env, self.guild, thread)
            self.parents[thread.id] = parent
        else:
            self.channels[name] = self.guild.create_text_channel(name)
        await self.env.settle()
        return self.channels[name]

    async def lay_table(self, preset: str) -> ChannelHandle:
        """Sets up the preset's table, with a figure for each player and a prepared Gegner."""
        channel, gm = await self.channel(preset), self.people[wording.GM]
        view = view_of(games.load(preset))
        await gm.slash(channel, "tisch einrichten", regeln=preset)
        blocks = view.party or [view.example] * len(wording.PLAYERS)
        for player, name, block in zip(wording.PLAYERS, wording.FIGURES, blocks, strict=True):
            await self.people[player].slash(channel, "figur neu", name=name, werte=block)
        await gm.slash(channel, "kampf gegner", name="Ork", werte=view.foe_example)
        return channel


async def _release(bot: Bot) -> None:
    await bot.worker.close()
    await bot.database.close()
