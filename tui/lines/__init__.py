"""The line mode: every game in sentences, for screen readers and scripts."""

COMMANDS = (
    *("hand", "rack", "table", "board", "score", "rules", "moves", "sheet"),
    *(
        "hint",
        "hint more",
        "hint deep",
        "help",
        "quit",
        "say",
        "bot",
        "yes",
        "no",
    ),
    *("back", "start", "end", "clock"),
)
"""What can be typed in place of a move, in any language."""
