"""Black-box tests of the real program. harness.py has the client and the command-line helpers."""

import pytest

pytest.register_assert_rewrite("contract", "gltf", "harness")

from harness import Daemon  # noqa: E402


@pytest.fixture(scope="session")
def daemon(tmp_path_factory):
    """A daemon with default settings, shared by the tests that do not mind what it has cached."""
    shared = Daemon(tmp_path_factory.mktemp("daemon"))
    yield shared
    shared.stop()


@pytest.fixture
def serve(tmp_path):
    """Starts daemons of the test's own in its folder: serve("--threads", 1)."""
    started = []

    def start(*flags, folder=tmp_path, **options):
        folder.mkdir(exist_ok=True)
        started.append(Daemon(folder, *flags, **options))
        return started[-1]

    yield start
    try:
        for each in started:
            each.stop()
    finally:
        for each in started:
            each.kill()
