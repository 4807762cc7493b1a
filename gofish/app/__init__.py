"""The page, as far as Python decides it. A message comes in by `door`, and goes to `update`."""
