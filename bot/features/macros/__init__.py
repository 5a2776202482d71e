"""`/makro`: a user's named expressions."""
