"""The commands, buttons and menus of a fight."""
