import pytest

from tests.upgrade.releases import RELEASES, Release, is_in_checkout


@pytest.fixture(scope="session", params=RELEASES)
def release(request, tmp_path_factory):
    name = request.param
    if not is_in_checkout(name):
        pytest.skip(
            f"This checkout lacks commit {RELEASES[name][:7]}, release {name}. "
            "Use a full clone, or run `git fetch --unshallow`."
        )
    return Release(name, tmp_path_factory.mktemp("release"))
