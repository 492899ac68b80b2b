from askgate.core.bot import Rate
from askgate.core.delivery.pacing import Pacer


def test_pacing_is_per_chat_and_overall():
    now = [0.0]
    pacer, rates = Pacer(lambda: now[0]), (Rate(2, 10), Rate(3, 1, everywhere=True))
    for _ in range(2):
        assert pacer.take("a", rates)
        pacer.wrote("a", rates)
    assert (pacer.delay("a", rates), pacer.delay("b", rates)) == (10, 0)
    assert pacer.take("b", rates) and not pacer.take("c", rates)
    assert pacer.delay("c", rates) == 1
    now[0] = 10
    pacer.pause("b", 30)
    assert (pacer.delay("a", rates), pacer.delay("b", rates)) == (0, 30)
