"""What may be worked out for whom, and the orders for it."""
