"""Santase, or Sixty-six, as it is played in Bulgaria."""
