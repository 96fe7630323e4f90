"""`parlour keys`: the app's keys, by the ids that the settings remap."""

from domain.errors import quoted
from domain.message import label
from parlour.services.settings import load_settings
from tui.commands.arguments import described
from tui.commands.output import print_table, warn


@described(
    label(
        "List the app's keys, with their ids.\n\nTo change one, give its id "
        "and "
        'the new key under "keys" in the settings file.'
    ),
    "keys",
)
def keys() -> None:
    from tui.app.keys import every_binding, purpose

    settings, warning = load_settings()
    bindings = {binding.id or "": binding for _, binding in every_binding()}
    print_table(
        [label("Id"), label("Keys"), label("Action")],
        (
            (id, settings.keys.get(id, binding.key), purpose(binding))
            for id, binding in sorted(bindings.items())
        ),
    )
    strange = tuple(map(quoted, settings.keys.keys() - bindings.keys()))
    warn(
        warning,
        label("No key has these ids: {ids:, }.", ids=strange)
        if strange
        else None,
    )
