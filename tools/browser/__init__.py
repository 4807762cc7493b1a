"""Drives the built page in real browsers, for the tests, benchmarks and soaks."""
