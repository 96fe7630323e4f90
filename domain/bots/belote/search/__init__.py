"""The search behind `hard`: thousands of deals at once, as NumPy arrays."""
