"""Tables, and the seats at them."""
