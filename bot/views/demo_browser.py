"""What the demo says in the terminal while it is played in a browser."""

WELCOME = """\
kampfrunde im Browser: der echte Bot, ohne Discord. Am Ende wird alles verworfen.

  {url}

Du bist Meister, die Spielleitung; unter „Viewing as“ wechselst du zu Anna, Ben oder Clara.
{step}
Einen Befehl wählst du mit Enter aus und schickst ihn mit dem Pfeil rechts ab.
Strg+C beendet die Demo."""
STEP_AT_A_TABLE = "Figuren und ein Gegner stehen bereit. Tippe unten /kampf start."
STEP_WITHOUT_A_TABLE = "Hier steht noch kein Tisch. Tippe unten /hilfe."
