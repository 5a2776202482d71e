"""What the caller is told when the public result goes apart from the command."""

from discord import ButtonStyle

from bot.views.message import Message, button


def receipt() -> Message:
    return Message("Erledigt. Deine Eingaben siehst nur du.", private=True)


def cannot_post(ticket: int) -> Message:
    text = (
        "Das ist gespeichert, aber ich darf in diesem Kanal nicht von mir aus schreiben. "
        "Mit dem Knopf sehen alle das Ergebnis, ohne deine Eingaben.\n"
        "-# Ohne Knopf geht es, wenn ich Mitglied des Servers bin und hier die Rechte "
        "„Kanal ansehen“ und „Nachrichten senden“ habe."
    )
    show = button("Im Kanal zeigen", "nachreichen", ticket, style=ButtonStyle.primary)
    return Message(text, [[show]], private=True)
