import os

import pytest
from hypothesis import HealthCheck, settings

# Set before any test module is imported, and passed on to every process that a test starts.
os.environ["C07LINT_NO_CACHE"] = "1"

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture
def here(tmp_path, monkeypatch):
    """An empty current folder."""
    monkeypatch.chdir(tmp_path)
    return tmp_path
