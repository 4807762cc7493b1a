"""Backups, and copies of stored data that were set aside."""
