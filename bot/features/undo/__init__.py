"""`/zurueck`: taking a channel's last change back, and restoring it."""
