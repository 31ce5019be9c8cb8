"""Links: finding one in a text, its packed code, and the games and deals that a code holds."""
