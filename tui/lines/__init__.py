"""The line mode: every game in sentences, for screen readers and scripts."""
