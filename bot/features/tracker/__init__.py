"""The pinned message that shows a running fight."""
