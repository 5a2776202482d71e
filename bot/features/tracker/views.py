"""The pinned message of a fight, and what the GM is told when it cannot be kept."""

import hashlib

import discord

from bot.features.fight.views.overview import overview
from bot.store.world import World
from bot.ui.message import Message
from bot.ui.text import listed
from bot.ui.viewer import CHANNEL

# As Discord's German client names them.
RIGHTS = {
    "read_messages": "Kanal ansehen",
    "send_messages": "Nachrichten senden",
    "send_messages_in_threads": "Nachrichten in Threads senden",
    "embed_links": "Links einbetten",
    "attach_files": "Dateien anhängen",
    "read_message_history": "Nachrichtenverlauf anzeigen",
    "pin_messages": "Nachrichten anheften",
}


def live(world: World) -> discord.Embed:
    return overview(world, CHANNEL)


def digest(embed: discord.Embed) -> str:
    return hashlib.sha256(f"{embed.title}\n{embed.description}".encode()).hexdigest()[:16]


def ended() -> Message:
    return Message("🏁 Dieser Kampf ist beendet. Den Verlauf zeigt `/protokoll`.")


def warning(missing: discord.Permissions, announced: bool, gm: int | None) -> Message:
    """`announced`: Discord showed these rights, and refused anyway. Naming the GM is public."""
    names = [f"„{RIGHTS[right]}“" for right, is_missing in missing if is_missing]
    only_the_pin = missing == discord.Permissions(pin_messages=True)
    verb = "anheften" if only_the_pin else "zeigen"
    if not announced:
        lack = "fehlt hier das Recht" if len(names) == 1 else "fehlen hier die Rechte"
        cause = f"Mir {lack} {listed(names)}. Das lässt sich in den Kanaleinstellungen ändern."
    elif only_the_pin:
        cause = f"Entweder hat der Kanal zu viele Pins, oder mir fehlt das Recht {names[0]}."
    else:
        cause = f"Discord lehnt ihn ab. Prüfe AutoMod und meine Rechte {listed(names)}."
    return _for_the_gm(verb, cause, gm)


def shut_out(bot: int, is_member: bool, gm: int | None) -> Message:
    """In its own servers, only a private thread is closed to a bot that has every right."""
    if is_member:
        cause = f"Dieser Thread ist privat: Erwähne <@{bot}> hier einmal, dann komme ich hinein."
    else:
        cause = (
            "Auf diesem Server sind nur meine Befehle installiert, ich selbst bin kein Mitglied. "
            "Wer den Bot betreibt, hat den Link, der mich einlädt."
        )
    return _for_the_gm("zeigen", cause, gm)


def _for_the_gm(verb: str, cause: str, gm: int | None) -> Message:
    text = (
        f"Ich kann den Tracker nicht {verb}. {cause} Der Kampf läuft weiter, und "
        "`/kampf status` zeigt den Stand."
    )
    return Message(f"Für <@{gm}>: {text}") if gm else Message(text, private=True)
