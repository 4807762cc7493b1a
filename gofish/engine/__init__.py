"""The game itself. It exports nothing here, so that importing a view brings no `Game` along."""
