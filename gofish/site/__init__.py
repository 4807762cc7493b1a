"""Builds the site from a checkout, and serves a built one."""
