import os

import numpy as np
import pyopencl as cl
import pytest


@pytest.fixture(scope="session")
def queue():
    """A queue on the device that PYOPENCL_CTX names, else on the first. With no device, each test fails."""
    return cl.CommandQueue(cl.create_some_context(interactive=False))


@pytest.fixture
def random():
    return np.random.default_rng(int(os.environ.get("FERROBLAS_TEST_SEED", "1")))
