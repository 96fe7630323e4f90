"""Video poker's bot and coach, which are exact."""
