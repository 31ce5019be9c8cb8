"""The screens that only a server shows."""
