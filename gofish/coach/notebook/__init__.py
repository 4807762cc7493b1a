"""What a seat knows of each rank, and what it has given away."""
