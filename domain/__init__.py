"""The games themselves: pure values and functions, no input or output."""
