"""What all coaches, reviews and odds share."""
