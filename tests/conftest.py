import gc
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("repeatable", derandomize=True, deadline=None, database=None)
settings.load_profile("repeatable")

SHARED = Path(__file__).resolve().parents[2] / "shared"

# At its defaults the collector takes a good part of the run, going through the collected tests.
gc.set_threshold(50_000, 10)


def pytest_collection_finish():
    gc.freeze()


@pytest.fixture(scope="session")
def shared():
    """The folder of outside samples, which sits beside the checkout."""
    if not SHARED.is_dir():
        pytest.skip("the outside samples are not in ../shared")
    return SHARED
