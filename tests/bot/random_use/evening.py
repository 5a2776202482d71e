"""One table, used at random. Each call is checked for errors and secrets as it returns."""

import logging
import re
from collections import Counter
from dataclasses import dataclass

from discord import ButtonStyle, ComponentType
from simcord.actors import _component_interaction
from simcord.components import walk_components

from bot.ui.offers import MOST_CONTROLS
from rules.dice import rollers
from rules.stage import Stage
from tests import reference
from tests.bot import table
from tests.bot.random_use.inputs import Inputs
from tests.bot.random_use.messages import Messages, controls_on, text_in_file, texts_in


class Fault(AssertionError):
    pass


class UnexpectedError(Fault):
    pass


class StuckFight(Fault):
    pass


class CrowdedCard(Fault):
    pass


class Leak(Fault):
    pass


@dataclass
class Cast:
    heroes: tuple[str, ...]
    foe: str
    secret_foe: str


CASTS = {
    "midgard": Cast(
        (table.FIGHTER, table.SHIELDED, table.CASTER),
        table.ORC,
        "LP 7177, AP 8288, RW 9399, Abwehr +611, Tarnen +722, Biss +833 (1W6), Notiz: Silberscheu",
    ),
    "ffw": Cast(
        (table.WARRIOR, table.HEALER, table.WARRIOR),
        table.GOBLIN,
        "LP 7177, Stärke 3, Geschick 2, Konstitution 3, Wissen 87, Rasse: Silberscheu",
    ),
}
# LP and AP also after some wounds. A bonus only as a term, since a roll's total is open.
SECRETS = (
    r"(?<![\d,.])(7\.?[01]\d\d|8\.?[12]\d\d|9\.?399)(?!\d)|\+ ?(611|722|833)(?!\d)"
    r"|Wissen\W{1,4}87\b|\b87 Wissen|Silberscheu"
)
RANDOM_END = r"~[0-9a-f]{8}"  # A form's id may spell a secret number by chance.
HIDDEN = "Lauerer"
HEROES = ("Alrik", "Bera", "Corin")
_TAPS_FOR_A_ROUND = 300
_MOVES = {"weiter", "abwehr"}  # Every card that waits offers one of these.


class Evening:
    def __init__(self, room, preset, random, log):
        self.room, self.preset, self.random, self.log = room, preset, random, log
        self.cast = CASTS[preset]
        self.players = [room.anna, room.ben, room.person("Clara")]
        self.admin = room.person("Admin", manages_server=True)
        self.people = [room.gm, *self.players, self.admin]
        self.commands = {
            name: leaf.get("options", [])
            for top in reference.registered()
            for name, leaf in reference.leaves(top).items()
        }
        # No player is handed the table, so that somebody is left to keep secrets from.
        named = [person.member for person in (room.gm, self.admin)]
        self.inputs = Inputs(random, [*self.cast.heroes, self.cast.foe, "LP 3"], named)
        self.messages = Messages(room.env.backend)
        self.fights = 0
        self.story = []
        self.refusals = []  # those of the current call; the rules catch some themselves
        self.tried, self.worked = Counter(), Counter()  # by kind of call, and by command
        self.insiders = set()  # who has been the GM since the secrets were planted
        self.lurker = None  # its id, while nobody may know of it
        self.world = None

    @property
    def gm(self):
        return self._person(self.world.table and self.world.table.gm, self.room.gm)

    def _person(self, user, otherwise):
        return next((person for person in self.people if person.id == user), otherwise)

    @property
    def is_fighting(self):
        return self.world.scene.round > 0

    async def set_up(self):
        room = self.room
        self.thread = await room.thread("keller")
        self.world = await room.world()
        await self._keep_the_table()
        secret = self.cast.secret_foe
        await self._paste(room.gm, "vorlage speichern", name="Troll", werte=secret)
        await self._paste(room.gm, "figur neu", name="Baron", werte=secret, nsc="gegner")
        await self.start_fight()
        assert self.is_fighting and self.lurker, self.story

    async def _paste(self, person, command, /, **options):
        """Secret numbers are outlandish, so the bot may ask about them."""

        def questions():
            offers = (c for controls in self.messages.offers(person) for c in controls)
            return {control.id: control for control in offers if "werte-ja" in control.id}

        before = questions()
        await self.command(person, command, **options)
        for key, control in questions().items():
            if key not in before:
                await self._use(person, control, "tap of the GM")

    async def _keep_the_table(self):
        """Chance dissolves it and erases its GM, and then nearly all would be refused."""
        if not self.world.table:
            await self.command(self.gm, "tisch einrichten", regeln=self.preset)
        elif self.world.table.gm != self.gm.id:
            await self.command(self.admin, "tisch leitung")

    async def start_fight(self):
        playing = {figure.owner for figure in self.world.at_table() if not figure.dead}
        for player, name, block in zip(self.players, HEROES, self.cast.heroes, strict=True):
            if player.id not in playing:
                await self.command(player, "figur neu", name=name + "a" * self.fights, werte=block)
        self.fights += 1
        gm, secret = self.gm, self.cast.secret_foe
        count = self.random.choice([1, 1, 2, 5])  # many targets come as a menu
        await self.command(gm, "kampf gegner", name="Ork", werte=self.cast.foe, anzahl=count)
        await self._paste(gm, "kampf gegner", name="Oger", werte=secret)
        await self.hide_a_foe()
        await self.command(gm, "kampf start")

    async def hide_a_foe(self):
        """Under a new name, since the last one's may be known by now."""
        before, self.lurker = set(self.world.figures), None
        self.hidden_name = f"{HIDDEN}{len(self.story)}x"
        options = {"name": self.hidden_name, "werte": self.cast.secret_foe, "verborgen": True}
        await self._paste(self.gm, "kampf gegner", **options)
        self.lurker = next(iter(self.world.figures.keys() - before), None)

    async def play(self):
        """Each command, in any order and up to three times until it works, and clicks between."""
        clicks = [self._fresh_click] * 4 + [self._foreign_click, self._stale_click, self._undo]
        deck = self.random.sample(list(self.commands), len(self.commands))
        for step, name in enumerate(deck, 1):
            for person in (self._somebody(), self._awaited(), self.gm):
                if await self._try(person, name):
                    break
            await self._keep_the_table()
            await self.random.choice(clicks)()
            await self._keep_the_table()
            if step % 20 == 0:
                await self.bring_the_fight_on()
            if step % 3 == 0 and not self.is_fighting:
                await self.start_fight()
            elif step % 20 == 0 and not self.lurker:
                await self.hide_a_foe()

    async def use_the_panels(self, taps):
        """The GM and a player tap at random on their panels, and open them anew now and then."""
        for tap in range(taps):
            person = self.gm if tap // 10 % 2 else self.players[tap // 20 % 3]
            if tap % 10 == 0:
                await self._keep_the_table()
                if tap % 60 == 0 and not self.is_fighting:
                    await self.start_fight()
                await self.command(person, "hilfe")
            is_gm = person.id == self.gm.id
            panels = (
                [control for control in controls if "Prognose" not in str(control)]
                for controls in self.messages.offers(person)
                if any(control.id.startswith("kr:pultseite") for control in controls)
            )
            controls = next(panels, None) if tap % 10 else None
            offers = (c for controls in self.messages.offers(person) for c in controls)
            opening = next(c for c in offers if c.id == ("kr:pult:1" if is_gm else "kr:pult"))
            control = self.random.choice(controls or [opening])
            self.tried[control.id.split(":")[1]] += 1
            await self._use(person, control, "tap on a panel")

    async def look_everywhere(self):
        """A player sends each command that needs no option: the log and the exports among them."""
        player = self.players[0]
        for name, options in self.commands.items():
            if not any(option.get("required") for option in options):
                await self.command(player, name)

    async def bring_the_fight_on(self):
        """Into the next round, by the GM's taps alone. Ending it counts once a side is beaten."""
        round_, scene, tried = self.world.scene.round, None, set()
        for _ in range(_TAPS_FOR_A_ROUND):
            if not self.is_fighting or self.world.scene.round > round_:
                return
            if scene != self.world.scene:
                scene, tried = self.world.scene, set()
            stage = Stage(self.world.game, scene, self.world.figures, rollers.seeded(0))
            is_decided = len({f.foe for f in stage.members() if stage.is_up(f)}) < 2
            untried = (
                control
                for controls in self.messages.offers(self.gm)
                for control in controls
                if control.key not in tried
                and not control.id.startswith(("kr:pult", "kr:aufgabe"))
                and (is_decided or control.part.get("style") != ButtonStyle.danger.value)
            )
            if not (control := next(untried, None)):
                break
            tried.add(control.key)
            await self._use(self.gm, control, "tap of the GM")
        self._fail(StuckFight, self.world.scene)

    def _somebody(self):
        """Mostly the GM or whoever is up, who may do the most."""
        person = self.random.choice(
            [self.gm, self.gm, self._awaited(), self.random.choice(self.people)]
        )
        return person.at(self.thread) if self.random.random() < 0.05 else person

    def _awaited(self):
        scene = self.world.scene
        figure = self.world.figures.get(scene.blows[0].target if scene.blows else scene.turn)
        return self._person(figure and figure.owner, self.gm)

    async def _try(self, person, name):
        options, given = self.commands[name], {}
        required = sum(bool(option.get("required")) for option in options)
        for place, option in enumerate(options, 1):
            # Those that a command needs most come first.
            if option.get("required") or self.random.random() < 0.6 / (place - required):
                found = await self._suggestions(person, name, option, given)
                given[option["name"]] = self.inputs.option(option, found)
        return await self.command(person, name, **given)

    async def _suggestions(self, person, name, option, given):
        if not option.get("autocomplete"):
            return []
        typed = self.random.choice(["", "", "", "", "a", "L", "Ork, "])
        self.story.append(f"{person.member.name}: /{name} {given} {option['name']}:{typed}…")
        found = await person.member.autocomplete(
            person.channel, name, option["name"], typed, **given
        )
        self._check_errors()
        self._check_secrets("\n".join(texts_in(found)), [person])
        self._count("autocomplete", bool(found))
        return [choice["value"] for choice in found]

    async def _undo(self):
        await self.command(self._somebody(), "zurueck")

    async def _fresh_click(self):
        person = self.random.choice([self._awaited(), self._somebody()])
        if offers := self.messages.offers(person):
            await self._use(person, self.random.choice(offers[0]), "fresh click")

    async def _foreign_click(self):
        person = self.random.choice([p for p in self.people if p is not self._awaited()])
        if offers := self.messages.offers(person):
            await self._use(person, self.random.choice(offers[0]), "foreign click")

    async def _stale_click(self):
        person = self._somebody()
        if controls := self.messages.stale(person):
            await self._use(person, self.random.choice(controls[-40:]), "stale click")

    async def _use(self, person, control, kind):
        data = {"custom_id": control.id, "component_type": control.part["type"]}
        data["id"] = control.part.get("id")
        if control.part["type"] == ComponentType.button.value:
            # SimCord's own `click` knows only the message as it is now.
            call = _component_interaction(person.member, control.message, data)
        elif "options" in control.part:
            kind, data["values"] = "menu", self.inputs.chosen(control.part)
            call = _component_interaction(person.member, control.message, data)
        else:
            raise NotImplementedError(f"no values for {control.part}")
        await self._call(person, kind, f"{control} {data.get('values', '')}", call)

    async def command(self, person, name, /, **options):
        call = person.member.slash(person.channel, name, **options)
        worked = await self._call(person, "command", f"/{name} {options}", call, options)
        return self._count(f"/{name}", worked)

    async def _call(self, person, kind, words, call, options=None):
        """Says whether it worked: nothing was refused, or more came of it than a private text."""
        self.story.append(f"{person.member.name} #{person.channel.name}: {words:.300}")
        self.refusals.clear()
        result = await call
        is_refused = bool(self.refusals)
        self._check_errors()
        if not result.acknowledged:
            self._fail(UnexpectedError, "no answer")
        has_changed = await self._read_the_world(person)
        news = self.messages.news()
        for message in news:
            self._read(message)
        self._check_screen(news)
        if options and result.response and not result.response.ephemeral:
            # Discord shows a command's options to all who see its reply.
            self._check_secrets("\n".join(texts_in(options)), self.people)
        shown = any(not m.is_ephemeral or m.attachments or m.components for m in news)
        worked = self._count(kind, not is_refused or has_changed or shown)
        if form := result.modal:
            self._check_secrets("\n".join(texts_in(form)), [person])
            fields = self.inputs.form(form)
            await self._call(
                person, "form", str(fields), person.member.submit_modal(result, fields)
            )
        return worked

    async def _read_the_world(self, person):
        old, self.world = self.world, (new := await self.room.world())
        if new.table:
            self.insiders.add(new.table.gm)
        lurker = new.figures.get(self.lurker)
        if lurker and not lurker.cover and person.id in self.insiders:
            self.lurker = None
        return (old.tables, old.sites, old.figures) != (new.tables, new.sites, new.figures)

    def _read(self, message):
        text = self.messages.text(message)
        self.story.append(f"    {'(private) ' * message.is_ephemeral}{text[:200]!r}")
        self._check_secrets(text, [p for p in self.people if message.visible_to(p.id)])
        for name, data in self.messages.files(message):
            # Whoever imports a Gegner as their own figure gives it away themselves.
            if (content := text_in_file(data)) and not re.search(f"{SECRETS}|{HIDDEN}", content):
                self.inputs.files.append((name, data))

    def _check_screen(self, news):
        """A card that waits for a move has few controls, and nothing of the bot's is below it."""
        for message in news:
            verbs = {control.key.split(":")[1] for control in controls_on(message)}
            if message.is_ephemeral or not verbs & _MOVES:
                continue
            parts = [part for part in walk_components(message.components) if "custom_id" in part]
            if len(parts) > MOST_CONTROLS or sum("options" in part for part in parts) > 1:
                self._fail(CrowdedCard, [part["custom_id"] for part in parts])
            # A mere edit that frees an old card's menu says nothing new.
            if self.messages.says_more(message) and (below := self.messages.below(message)):
                self._fail(CrowdedCard, f"below the card: {self.messages.text(below[0]):.300}")

    def _check_secrets(self, text, readers):
        secrets = f"{SECRETS}|{self.hidden_name}" if self.lurker else SECRETS
        text = re.sub(f":{RANDOM_END}", "", text)
        if found := re.search(secrets, text):
            if {reader.id for reader in readers} <= self.insiders:
                self.worked["secret shown to the GM"] += 1
            else:
                self._fail(Leak, f"{found[0]!r} in {text[max(0, found.start() - 200) :]:.400}")

    def _check_errors(self):
        """A reply that Discord turns down is logged as a mere warning."""
        logged = [
            logging.Formatter().format(record)
            for record in self.log.records
            if record.levelno
            >= (logging.WARNING if record.name.startswith("bot") else logging.ERROR)
        ]
        if errors := logged + self.room.env.errors:
            self._fail(UnexpectedError, errors[0])

    def _count(self, kind, worked):
        self.tried[kind] += 1
        self.worked[kind] += worked
        return worked

    def _fail(self, fault, what):
        raise fault("\n".join([str(what), "", "The last steps:", *self.story[-30:]]))
