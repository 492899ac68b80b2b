import queue
import threading

from askgate.core.workers.threads import Crew


def test_a_stuck_task_holds_up_no_other():
    crew, done = Crew(), queue.Queue()
    for _ in range(3):  # After the first round there are threads to use again.
        together = threading.Barrier(5)
        for _ in range(5):
            crew.start(lambda together=together: done.put(together.wait(60)))
        assert sorted(done.get(timeout=60) for _ in range(5)) == [0, 1, 2, 3, 4]
