"""What every action works with: its context, its transaction, and finding figures. No Discord."""
