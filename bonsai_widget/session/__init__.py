"""A visitor at a table: what they are shown, and what their clicks do. It knows no host."""
