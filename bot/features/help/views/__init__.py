"""The next step in words, and the topics."""
