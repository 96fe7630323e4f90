"""Video poker's exact odds."""
