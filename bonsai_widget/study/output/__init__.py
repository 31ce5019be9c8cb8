"""What prints in a terminal or a notebook cell: tables and progress bars."""
