"""The menu, and its second page."""
