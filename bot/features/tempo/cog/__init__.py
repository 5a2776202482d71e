"""Its subcommands of `/figur` and `/kampf`."""
