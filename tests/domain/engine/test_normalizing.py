import time
import unicodedata

from hypothesis import given
from hypothesis import strategies as st

from domain.engine.players import folded
from domain.engine.unicode import normalized


@given(st.lists(st.text("aиﬁ\u0306\u0301\u0316", max_size=60), max_size=20))
def test_words_are_normalized_as_python_does_it(words):
    text = " ".join(words)
    assert normalized("NFKC", text) == unicodedata.normalize("NFKC", text)


def test_a_name_of_combining_marks_is_folded_quickly():
    started = time.process_time()
    assert len(folded("\u0301" * 80_000 + "\u0316" * 80_000)) == 160_000
    assert time.process_time() - started < 2
