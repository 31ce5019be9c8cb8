"""What carries messages between a session and its page."""
