"""Several figures as one: their initiative, surprise and flight."""
