"""Playing together, each on their own device: what a server's sessions add. It needs no socket."""
