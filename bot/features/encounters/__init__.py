"""`/begegnung`: prepared scenes that a GM has saved, and the ready ones."""
