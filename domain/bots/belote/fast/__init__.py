"""Belote's auction and play in compiled code, for `expert`."""
