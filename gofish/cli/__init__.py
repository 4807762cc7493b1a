"""The `gofish` command: the terminal, and the server that it starts."""
