"""The long checks, which are too slow for every test run."""
