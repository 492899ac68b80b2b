from hypothesis import given, settings
from hypothesis import strategies as st

from askgate.bots.slack.render import TRAITS
from askgate.core.cards.paging import paginate
from askgate.core.cards.styles import FIELDS
from askgate.core.model.views import Part


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.tuples(st.text("a <&😀\n", min_size=1), st.integers(1, 2000)), max_size=30))
def test_paging_drops_nothing_and_overflows_nothing(pieces):
    parts, limits = [Part((text * times)[:9000]) for text, times in pieces], TRAITS.plain
    pages = paginate(parts, limits, limits.body)
    assert "".join(p.text for page in pages for p in page) == "".join(p.text for p in parts)
    for page in pages:
        assert len(page) <= limits.parts
        assert limits.size("\n\n".join(part.text for part in page)) <= limits.body


def test_the_middle_of_a_value_is_not_styled_as_a_label():
    part = Part(f'note: ["{"force: true " * 600}"]', syntax=FIELDS)
    (first,), (second,) = paginate([part], TRAITS.rich, TRAITS.rich.body)
    assert (first.syntax, second.syntax, second.kind) == (FIELDS, None, "code")
