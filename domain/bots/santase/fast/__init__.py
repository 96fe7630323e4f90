"""Santase in compiled code, for `expert`."""
