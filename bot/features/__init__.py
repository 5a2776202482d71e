"""One folder for each feature. `bot.parts` names them, and says what a folder may hold."""
