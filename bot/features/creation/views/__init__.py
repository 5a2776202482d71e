"""The private message that shows a draft, and its forms."""
