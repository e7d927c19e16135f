"""Programs that some tests need. Without one a test skips, except in CI, where it fails."""

import os

import pytest


def missing(reason):
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)
