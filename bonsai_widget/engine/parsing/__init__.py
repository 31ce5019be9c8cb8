"""Reading names, lists and values as people type them, and making their text safe to print."""
