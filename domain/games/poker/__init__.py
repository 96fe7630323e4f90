"""Video poker."""
