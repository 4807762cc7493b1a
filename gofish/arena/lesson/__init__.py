"""The workshop's lesson: its steps, their solutions, and what a match shows."""
