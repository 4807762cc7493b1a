"""The children's screen, its gate, and what a grown-up finds behind that."""
