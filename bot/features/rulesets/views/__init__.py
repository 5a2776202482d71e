"""A rule set as messages, and as a file."""
