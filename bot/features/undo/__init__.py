"""`/zurueck`: taking a channel's last change back."""
