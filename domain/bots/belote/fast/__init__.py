"""Belote's play in compiled code, for `expert`."""
