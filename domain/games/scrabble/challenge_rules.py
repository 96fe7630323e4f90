"""The five challenge rules, as an option."""

from domain.engine.setup import Aid, Option
from domain.message import label

VOID, SINGLE, DOUBLE = "void", "single", "double"
BONUSES = {"five": 5, "ten": 10}
"""What a good play gains from being challenged."""

CHALLENGE_RULE = Option(
    "challenge",
    VOID,
    label("Challenges"),
    (VOID, SINGLE, DOUBLE, *BONUSES),
    meanings=(
        label("A false word is refused, so there are no challenges."),
        label("A false word stays unless challenged. Challenging is free."),
        label("A false word may be challenged off. A wrong try costs a turn."),
        label("A false word may be challenged off. A good play gains 5."),
        label("A false word may be challenged off. A good play gains 10."),
    ),
    closes=(Aid.HINTS, Aid.REFERENCE),
)
