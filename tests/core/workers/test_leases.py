import pytest

from askgate.core.workers.leases import TERM, Lease


@pytest.mark.both_databases
def test_one_holder_has_a_lease_until_it_ends_or_dies(world, clock):
    database = world.client.engine.database
    leases = [Lease(database, "job") for _ in range(3)]

    def holder():
        (only,) = world.until(lambda: [lease for lease in leases if lease.is_ours()])
        leases.remove(only)
        return only

    holder().release()
    holder()._worker.stop()  # As good as killed.
    clock.skip(TERM)
    holder().release()
