"""A `Host` and its seats across a socket. See docs/wire.md."""
