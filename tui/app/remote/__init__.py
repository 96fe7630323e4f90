"""Tables that are shared with people on other machines."""
