"""`/kampf`, `/angriff`, `/abwehr`: rounds, turns, attacks and answers."""
