"""Every message in the source, as gettext will find it."""

import ast
import re

from scripts.source_messages import (
    LIBRARY,
    fields,
    keywords,
    made_by,
    messages,
    nodes,
)
from tui.commands.output import ADVICE

PASSED_ON = {"template", "one", "many", "word", "said"}


def is_constant(template):
    """A literal, or the template of a message that was made from one."""
    if isinstance(template, ast.Attribute):
        return template.attr == "template"
    if isinstance(template, ast.IfExp):
        return is_constant(template.body) and is_constant(template.orelse)
    return (
        isinstance(template, ast.Constant) or ast.unparse(template) in PASSED_ON
    )


def test_the_scan_finds_each_kind_of_maker():
    makers = {made.maker for made in messages()}
    assert makers > {"Message", "label", "plural", "LogError", "MistypedMove"}


def test_no_template_is_put_together_at_run_time():
    built = [m for m in messages() if not all(map(is_constant, m.templates))]
    assert [made.where for made in built] == []


def is_matched(made):
    """A bare message is filled later, and advice may use more arguments."""
    if made.given is None or len(made.texts) < len(made.templates):
        return True
    if not made.given and made.maker in ("Message", "label"):
        return True
    spare = {"n"} if made.maker == "plural" else set()
    if made.code in ADVICE:
        spare = fields(ADVICE[made.code].template)
    return made.named <= made.given <= made.named | spare


def test_placeholders_match_arguments():
    assert [made.where for made in messages() if not is_matched(made)] == []


def test_a_bare_constant_is_given_all_that_it_names():
    bare = {
        (file, ast.unparse(node.targets[0])): made.named
        for file, node in nodes(ast.Assign)
        if isinstance(node.value, ast.Call)
        if (made := made_by(file, node.value)) and made.given == set()
    }
    uses = [
        (file, call.lineno, bare[file, name] - keywords(call))
        for file, call in nodes(ast.Call)
        if (file, name := filled_by(call)) in bare
        if keywords(call) is not None
    ]
    assert len(uses) > 5
    assert [use for use in uses if use[2]] == []


def filled_by(call):
    is_filling = getattr(call.func, "attr", None) == "using"
    return ast.unparse(call.func.value) if is_filling else None


def test_the_library_names_no_flag():
    assert [
        made.where
        for made in messages()
        if made.where.startswith(LIBRARY)
        if re.search(r"--[a-z]", " ".join(made.texts))
    ] == []


def test_each_piece_of_advice_has_a_message():
    spelt = {n.value for f, n in nodes(ast.Constant) if f.startswith(LIBRARY)}
    assert set(ADVICE) - spelt == set()


def test_advice_names_only_what_its_message_has():
    advised = [made for made in messages() if made.code in ADVICE]
    assert advised
    for made in advised:
        assert fields(ADVICE[made.code].template) <= (made.given or set())
