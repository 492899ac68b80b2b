import pytest

from askgate.demo.shares import share_in


@pytest.mark.parametrize(
    ("comment", "share"),
    [
        ("Roll out 1.4 to 25% of traffic", "25%"),
        ("0.5%", "0.5%"),
        ("0,5 %", "0.5%"),
        ("Half", "50%"),
        ("start with a quarter of the traffic", "25%"),
        ("First of all, 5 percent for 10 minutes", "5%"),
        ("20", "20%"),
    ],
)
def test_a_plain_share_is_read(comment, share):
    assert share_in(comment) == share


@pytest.mark.parametrize(
    "comment",
    [
        *(None, "slower", "use 1.5", "wait 10 minutes", "in half an hour", "half a percent"),
        *("0%", "150%", "-5%", "1,000%", "5-10%", "5 to 10%", "10%, then 50%", "half of 50%"),
        *("not 50%", "don't do 100%", "10% less", "cut it by half", "one and a half"),
    ],
)
def test_anything_else_is_not_guessed_at(comment):
    assert share_in(comment) is None
