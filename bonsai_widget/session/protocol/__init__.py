"""All that passes between a session and its page. The page's types are generated from these."""
