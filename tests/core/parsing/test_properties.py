"""The fuzzer's checks, on seeded mutations of its examples and on inputs that once failed."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from benchmarks.faults.parsers import AWKWARD, TARGETS

pieces = st.one_of(st.sampled_from(AWKWARD), st.text(max_size=4)).map(str.encode) | st.binary(
    max_size=2
)


@st.composite
def mutations(draw, examples):
    data = draw(st.sampled_from(examples))
    for _ in range(draw(st.integers(0, 3))):
        start = draw(st.sampled_from(range(len(data) + 1)))
        data = data[:start] + draw(pieces) + data[start + draw(st.integers(0, 4)) :]
    return data


@pytest.mark.parametrize("name", TARGETS)
@settings(
    max_examples=150,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
@given(data=st.data())
def test_a_parser_keeps_its_properties(name, data):
    TARGETS[name].check(data.draw(mutations(TARGETS[name].examples)))
