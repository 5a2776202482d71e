"""Play by post: reminding whoever holds a fight up."""
