"""Builds the site from a checkout."""
