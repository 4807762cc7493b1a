"""Practice positions that each show one idea, and what is said of them."""
