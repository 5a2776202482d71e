"""Who is late, reminding them, and playing for them."""
