"""The table editor's logic: a draft of a table, the edits to it, and what is wrong with it."""
