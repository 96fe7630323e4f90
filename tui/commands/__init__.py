"""The commands. Each reads its flags, calls a service and prints."""

DONE, REFUSED, INTERRUPTED = 0, 1, 130
