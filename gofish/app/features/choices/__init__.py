"""The set-up and the settings, and what a choice in them changes."""
