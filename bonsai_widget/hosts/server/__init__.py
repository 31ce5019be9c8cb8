"""The host behind `bonsai --app`: the plain page, and a session for each web socket."""
