"""`/losspielen`: from an empty channel to a fight, by taps alone."""
