"""What follows when a server removes the bot, or a channel is deleted."""
