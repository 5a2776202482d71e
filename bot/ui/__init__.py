"""What all features share to make messages: text, viewers, lines for events, and replies."""
