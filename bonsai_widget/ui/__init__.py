"""The widget: what the page is shown, and what its clicks do."""
