"""What a critical or a fumble means, and a group's own tables for that."""
