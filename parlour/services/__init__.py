"""One file a use case. Commands, screens and Python all call these."""
