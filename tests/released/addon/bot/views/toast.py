"""A button for each guest."""

from bot.views.message import Message, button


def round_of_drinks(guests: dict[int, str]) -> Message:
    row = [button(f"Auf {name}!", "zuprosten", figure) for figure, name in guests.items()]
    return Message("Auf wen trinken wir?", [row])
