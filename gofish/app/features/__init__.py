"""What lies around the table. Each has a namesake in `web/features/` that draws it."""
