"""An evening that can be played twice, once with secrets, and all that its players get of it.

Every choice in it follows from the seed and from what a player sees. So where the two
transcripts part, a secret has come through.
"""

import re
import secrets
from hashlib import sha256
from itertools import zip_longest
from random import Random

from discord import ButtonStyle, ComponentType
from simcord.actors import _component_interaction

from bot.ui.message import PICTURE
from rules import games
from rules.dice import rollers
from tests import reference
from tests.bot import table
from tests.bot.random_use.evening import CASTS, HEROES, RANDOM_END, Leak
from tests.bot.random_use.inputs import Inputs
from tests.bot.random_use.messages import Messages, texts_in

# The values that differ decide nothing: the Oger is always first, and never badly hurt.
_OGER = {
    "midgard": (
        "LP 7000, AP 8000, RW 290, Gw 96, Grad 3, Keule +7 (1W3), Tarnen +4, Gold 3",
        "LP 9100, AP 6200, RW 295, Gw 99, Grad 5, Keule +7 (1W3), Reiten +9, Notiz: Silberscheu",
    ),
    "ffw": (
        "LP 7000, Stärke 1, Geschick 2, Konstitution 3, Wissen 1",
        "LP 9100, Stärke 1, Geschick 2, Konstitution 3, Wissen 2, Rasse: Silberscheu",
    ),
}
# Nobody rolls for or against the Riese, so nearly all of its values may differ.
_RIESE = {
    "midgard": (
        "LP 2, AP 1, RW 290, Gw 96, Grad 1, Abwehr +3, Resistenz +2, Keule +2 (1W3)",
        "LP 60, AP 70, VR, RW 290, Gw 96, Grad 9, Abwehr +19, Resistenz +18, Keule +17 (4W6)",
    ),
    "ffw": (
        "LP 2, Stärke 2, Geschick 1, Konstitution 1, Willenskraft 1",
        "LP 60, Stärke 9, Geschick 1, Konstitution 8, Willenskraft 7",
    ),
}
_GUESSES = ("Lauerer", "Lauerr", "L", "Ork 3", "Ork 1-4", "Orks", "alle", "Oger", "Baron", "Wolf")
# They reach hidden Gegner without naming them, take long, or end the evening.
_NOT_AT_RANDOM = (
    *("kampf aufdecken", "zurueck", "begegnung", "kampf prognose", "kampf gegner", "losspielen"),
    *("kampf ende", "tisch", "daten", "figur loeschen"),
)
_FIGURE_OPTIONS = ("ziel", "ziel2", "ziel3", "als", "wer", "gegner", "an", "armdruecken")
_LOOKS = ("kampf status", "protokoll", "statistik", "daten export", "tisch zeigen", "hilfe")
_IDS_AND_TIMES = re.compile(
    RANDOM_END + r"|\d{9,}|(?<=:)\d{6,}|\d\d:\d\d(:\d\d)?|\d\d\.\d\d\.\d{4}|\d{4}-\d\d-\d\d"
)


def compare(plain, with_secrets):
    for at, (one, other) in enumerate(zip_longest(plain, with_secrets, fillvalue="")):
        if one != other:
            steps = [line for line in plain[:at] if line.startswith(">")][-4:]
            lines = zip_longest(one.split("\n"), other.split("\n"))
            differing = [f"- {a}\n+ {b}" for a, b in lines if a != b][:6]
            raise Leak("\n".join([*steps, f"{one:.300}", "Without and with secrets:", *differing]))


class Twin:
    def __init__(self, room, monkeypatch, preset, seed, has_secrets):
        self.room = room = table.Room(room.env, room.url)  # a server of its own
        self.patch, self.preset, self.has_secrets = monkeypatch, preset, has_secrets
        self.game = "ffw" if preset.startswith("ffw") else "midgard"
        self.cast = CASTS[self.game]
        self.seed, self.random = f"{preset} {seed}", Random(f"{preset} {seed}")
        self.gm, self.players = room.gm, [room.anna, room.ben, room.person("Clara")]
        self.inputs = Inputs(self.random, self.cast.heroes, [room.gm.member])
        self.messages = Messages(room.env.backend)
        self.commands = {
            name: leaf.get("options", [])
            for top in reference.registered()
            for name, leaf in reference.leaves(top).items()
        }
        self.seen, self.steps = [], 0
        self._give_the_hidden_their_own_dice()

    def _give_the_hidden_their_own_dice(self):
        """Their initiative would else shift the dice of all others."""
        for game in games.game_types().values():
            real = getattr(game.initiative, "real", game.initiative)

            def initiative(game, figure, roller, real=real):
                return real(game, figure, rollers.seeded(self.steps) if figure.cover else roller)

            initiative.real = real
            self.patch.setattr(game, "initiative", initiative)

    async def play(self, tempo):
        await self.prepare(tempo)
        await self.fight()
        await self.lead_at_random()
        await self.win()
        await self.try_everything()
        await self.look()
        return self.seen

    async def prepare(self, tempo):
        gm, foe = self.gm, self.cast.foe
        await self.command(gm, "tisch einrichten", regeln=self.preset)
        await self.command(gm, "tisch einstellen", tempo=tempo)
        for player, name, block in zip(self.players, HEROES, self.cast.heroes, strict=True):
            await self.command(player, "figur neu", name=name, werte=block)
        await self.secretly("kampf gegner", name="Ork", werte=foe, anzahl=2, verborgen=True)
        await self.secretly("kampf gegner", name="Wolf", werte=foe, anzahl=3, verborgen=True)
        await self.command(gm, "kampf gegner", name="Ork", werte=foe, anzahl=2)
        await self.command(
            gm, "kampf gegner", name="Oger", werte=_OGER[self.game][self.has_secrets]
        )
        if self.game == "midgard":  # Its points are outlandish, so the bot asks about them.
            offers = (one for controls in self.messages.offers(gm) for one in controls)
            await self._use(gm, next(one for one in offers if "werte-ja" in one.id))
        await self.guess()
        surprised = self.random.choice([{}, {"ueberrascht": "gruppe"}, {"ueberrascht": "gegner"}])
        ground = {"abstand": 12} if self.preset == "midgard5" else {}
        together = self.random.random() < 0.5
        await self.command(gm, "kampf start", gemeinsam=together, **surprised, **ground)

    async def fight(self):
        gm, foe = self.gm, self.cast.foe
        for secret, options in [
            ("kampf gegner", {"name": "Lauerer", "werte": foe, "verborgen": True}),
            ("schaden", {"ziel": "Lauerer", "lp": "3"}),
            ("effekt setzen", {"ziel": "Lauerer", "name": "Gift", "runden": 1, "schaden": "1"}),
            ("wurf", {"ausdruck": "1W20", "als": "Lauerer"}),
            ("kampf initiative", {"ziel": "Lauerer", "wert": 99}),
            ("kampf zuweisen", {"wer": "Lauerer", "ziel": "Alrik"}),
            ("probe", {"ausdruck": "1W20", "geheim": True}),
            ("kampf entfernen", {"ziel": "Wolf 1"}),
            ("zurueck", {}),  # of the removal, so nothing may come between the two
        ]:
            await self.secretly(secret, **options)
            if secret != "kampf entfernen":
                await self.tap(2)
                await self.command(gm, "kampf weiter")
        await self.command(gm, "kampf gegner", name="Ork", werte=foe, anzahl=2)
        await self.secretly("kampf gegner", name="Ork", werte=foe, anzahl=2, verborgen=True)
        await self.command(gm, "kampf gegner", name="Späher", werte=foe, verborgen=True)
        await self.secretly("kampf gegner", name="Späher", werte=foe, anzahl=2, verborgen=True)
        await self.command(gm, "kampf aufdecken", ziel="Späher")
        await self.command(gm, "schaden", ziel="Orks", lp="2")
        await self.command(gm, "kampf entfernen", ziel="Orks")
        await self.command(gm, "zurueck")
        await self.tap(3)
        await self.guess()
        await self.look()

    async def lead_at_random(self):
        """The GM sends half of the commands, and names only figures that the players know."""
        deck = [name for name in self.commands if not name.startswith(_NOT_AT_RANDOM)]
        for name in self.random.sample(deck, len(deck) // 2):
            given = {}
            for place, option in enumerate(self.commands[name], 1):
                if not (option.get("required") or self.random.random() < 0.5 / place):
                    continue
                if option["name"] in _FIGURE_OPTIONS and option.get("autocomplete"):
                    known = await self._suggestions(self.players[0], "angriff", "ziel", "", {})
                    given[option["name"]] = self.random.choice(known)
                else:
                    given[option["name"]] = self.inputs.option(option)
            await self.command(self.gm, name, **given)

    async def win(self):
        """The last Gegner in sight falls. In the next fight there is none from the start."""
        gm, foe = self.gm, self.cast.foe
        await self.command(gm, "kampf entfernen", ziel="Oger")
        await self.command(gm, "schaden", ziel="alle Gegner", lp="99")
        await self.tap(2)
        await self.command(self.players[0], "kampf status")
        await self.command(gm, "kampf ende")
        await self.tap(3)
        await self.secretly("kampf gegner", name="Lauerer", werte=foe, verborgen=True)
        await self.command(gm, "kampf start")
        await self.command(gm, "kampf gegner", name="Ork", werte=foe)
        await self.command(
            gm, "kampf gegner", name="Riese", werte=_RIESE[self.game][self.has_secrets]
        )
        for _ in range(3):
            await self.command(self.players[0], "kampf status")
            await self.command(gm, "kampf weiter")
        for option in ("ziel", "armdruecken"):
            await self.command(self.players[0], "chance", **{option: "Riese"})
        await self.command(self.players[0], "figur zeigen", als="Riese")
        await self.command(gm, "kampf entfernen", ziel="Riese")

    async def tap(self, times):
        """On the newest public controls, by anybody. The GM's taps bring the fight on."""
        for _ in range(times):
            person = self.random.choice([self.gm, self.gm, *self.players])
            offers = [
                usable
                for controls in self.messages.offers(self.players[0])
                if not controls[0].message.is_ephemeral
                if (
                    usable := [
                        c for c in controls if c.part.get("style") != ButtonStyle.danger.value
                    ]
                )
            ]
            if offers:
                await self._use(person, self.random.choice([offers[0][0], *offers[0][:3]]))

    async def guess(self):
        """A player tries names that she cannot know."""
        player = self.players[0]
        for command, option in [("angriff", "ziel"), ("verband", "ziel"), ("figur zeigen", "als")]:
            await self._suggestions(player, command, option, "", {})
            for name in _GUESSES:
                await self.command(player, command, **{option: name})

    async def look(self):
        player = self.players[0]
        for name in _LOOKS:
            await self.command(player, name)
        for part in ("abend", "kampf"):
            await self.command(player, "protokoll", rueckblick=part)

    async def try_everything(self):
        """Players send each command, and use what comes back. The first keeps her figure."""
        for name in self.random.sample(list(self.commands), len(self.commands)):
            player, given = self.random.choice(self.players[1:]), {}
            for place, option in enumerate(self.commands[name], 1):
                found = []
                if option.get("autocomplete"):
                    found = await self._suggestions(player, name, option["name"], "", given)
                if option.get("required") or self.random.random() < 0.5 / place:
                    guesses = _GUESSES if option["name"] in ("ziel", "gegner", "name") else ()
                    given[option["name"]] = self.inputs.option(option, [*found, *guesses])
            await self.command(player, name, **given)
            if self.random.random() < 0.3 and (offers := self.messages.offers(player)):
                await self._use(player, self.random.choice(offers[0]))

    async def secretly(self, name, /, **options):
        """What the GM does in one of the two evenings only."""
        if self.has_secrets:
            self._seed((self.steps, name, options))
            await self.gm.member.slash(self.gm.channel, name, **options)
            self._note_news()

    async def command(self, person, name, /, **options):
        words = f"/{name}" if person is self.gm else f"/{name} {options}"
        await self._step(person, words, person.member.slash(person.channel, name, **options))

    async def _use(self, person, control):
        data = {"custom_id": control.id, "component_type": control.part["type"]}
        data["id"] = control.part.get("id")
        if control.part["type"] != ComponentType.button.value:
            data["values"] = self.inputs.chosen(control.part)
        call = _component_interaction(person.member, control.message, data)
        await self._step(person, str(control), call)

    async def _suggestions(self, player, name, option, typed, given):
        found = await player.member.autocomplete(player.channel, name, option, typed, **given)
        self._note(f"suggestions for /{name} {option}:", *texts_in(found))
        return [choice["value"] for choice in found]

    async def _step(self, person, words, call):
        self.steps += 1
        self._seed(self.steps)
        self._note(f"> {person.member.name}: {words:.200}")
        result = await call
        await self._end_anyway(person, result)
        self._note_news()
        if result.modal and person is not self.gm:
            self._note(*texts_in(result.modal))
            fields = self.inputs.form(result.modal)
            await self._step(person, "form", person.member.submit_modal(result, fields))

    async def _end_anyway(self, person, result):
        """The GM is asked about hidden Gegner before a fight ends, and leaves them hidden."""
        if person is self.gm and not result.modal:
            reply = table.Reply(result)
            if "Trotzdem beenden" in reply.labels:
                await self.gm.click("Trotzdem beenden", on=reply)

    def _seed(self, step):
        """Both get the same dice, and ids that differ but sort alike."""
        ids = Random(f"ids {self.seed} {step}")
        self.patch.setattr(rollers, "_SYSTEM", Random(f"dice {self.seed} {step}"))
        self.patch.setattr(
            secrets, "randbits", lambda bits: ids.getrandbits(bits) & ~1 | self.has_secrets
        )

    def _note_news(self):
        known = set(self.messages.current)
        for message in self.messages.news():
            readers = [one.member.name for one in self.players if message.visible_to(one.id)]
            if readers and message.channel_id == self.room.channel.id:
                how = "edited" if message.id in known else "new"
                how += ", as a reply" * bool(message.interaction_metadata)
                how += f", {len(message.mention_user_ids)} pinged"
                self._note(f"{how}, for {readers}:", self.messages.text(message))
                files = self.messages.files(message)
                self.seen += [sha256(data).hexdigest() for name, data in files if name == PICTURE]
        if deleted := known - set(self.messages.current):
            self._note(f"{len(deleted)} deleted")

    def _note(self, *texts):
        self.seen.append(_IDS_AND_TIMES.sub("#", "\n".join(texts)))
