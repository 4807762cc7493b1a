"""The hint, and the expert's second line."""
