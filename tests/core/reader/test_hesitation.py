import pytest

from askgate.core.model.asks import Gate
from askgate.core.model.replies import Utterance
from askgate.core.reader.meanings import read_meaning

HESITANT = """oops | my bad | fat finger | pocket tap | that was meant for the other deploy
| checking | hmm | idk | what is this for | will review after lunch | bo can you take this one
| staging only | just staging | reading it now | vielleicht"""
REASONS = """CHG-1234 | reviewed the diff | routine release | hotfix for checkout
| tested in staging | agreed with the customer | https://tickets.example.com/7"""


def hesitates(text):
    gate = Gate(title="Deploy", action="make deploy")
    return read_meaning(Utterance(text=text.strip(), language="en", gate=gate)).hesitates


@pytest.mark.parametrize("text", HESITANT.split("|"))
def test_these_are_no_reason_to_approve(text):
    assert hesitates(text)


@pytest.mark.parametrize("text", REASONS.split("|"))
def test_these_are(text):
    assert not hesitates(text)
