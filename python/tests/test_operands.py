"""What every function does with its operands: refusals, events, queues and memory."""

import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pyopencl as cl
import pyopencl.array as cla
import pyopencl.tools
import pytest
from arrays import definite, upload

import ferroblas

# Each takes two square matrices, and returns one array.
FUNCTIONS = {
    "matmul": ferroblas.matmul,
    "solve": ferroblas.solve,
    "solve_triangular": lambda a, b: ferroblas.solve_triangular(a, b, overwrite_b=True),
    "lstsq": lambda a, b: ferroblas.lstsq(a, b).x,
    "inv": lambda a, _: ferroblas.inv(a),
    "cholesky": lambda a, _: ferroblas.cholesky(a),
    "qr": lambda a, _: ferroblas.qr(a).Q,
}
BINARY = list(FUNCTIONS)[:4]
each_function = pytest.mark.parametrize("name", FUNCTIONS)


@pytest.fixture
def host(random):
    return definite(random, (7, 7), np.float32)


@pytest.fixture
def a(queue, host):
    return upload(queue, host)


@each_function
def test_wrong_types(queue, host, a, name):
    with pytest.raises(TypeError, match=f"{name}: a is a numpy.ndarray.*to_device"):
        FUNCTIONS[name](host, a)
    for dtype in ["int32", "bool", ">f4"] + ["float16"] * (name != "matmul"):
        wrong = cla.empty(queue, (7, 7), dtype)
        with pytest.raises(TypeError, match=f"{name}: a has dtype {dtype}"):
            FUNCTIONS[name](wrong, wrong)


@each_function
@pytest.mark.parametrize(
    ("strides", "offset", "message"),
    [
        ((26, 4), 0, "multiples of its 4-byte"),
        ((28, 4), 2, "multiples of its 4-byte"),
        ((4,), 0, "one stride for each axis"),
        ((32, 4), 0, "outside its buffer"),
        ((28, 4), 4, "outside its buffer"),
        ((-28, 4), 0, "outside its buffer"),
    ],
)
def test_wrong_strides(queue, a, name, strides, offset, message):
    wrong = cla.Array(queue, a.shape, a.dtype, data=a.base_data, strides=strides, offset=offset)
    with pytest.raises(ValueError, match=message):
        FUNCTIONS[name](wrong, a)


@pytest.mark.parametrize("name", BINARY)
def test_operands_must_agree(queue, host, a, name):
    with pytest.raises(TypeError, match="float32 and complex64"):
        FUNCTIONS[name](a, upload(queue, host.astype(np.complex64)))
    with pytest.raises(ValueError, match="different OpenCL contexts"):
        FUNCTIONS[name](a, upload(cl.CommandQueue(cl.Context([queue.device])), host))
    with pytest.raises(ValueError, match="no array has a queue"):
        FUNCTIONS[name](a.with_queue(None), a.with_queue(None))
    assert FUNCTIONS[name](a.with_queue(None), a).queue == queue


@pytest.mark.parametrize(
    ("name", "shapes", "error", "message"),
    [
        ("matmul", [(), (3,)], ValueError, "at least one dimension"),
        ("matmul", [(2, 3), (4, 2)], ValueError, "3 is not 4"),
        ("matmul", [(2, 3, 3), (4, 3, 3)], ValueError, "do not broadcast"),
        ("solve", [(2, 3), (2,)], np.linalg.LinAlgError, "must be square"),
        ("solve", [(3,), (3,)], np.linalg.LinAlgError, "two dimensions"),
        ("solve", [(3, 3), ()], ValueError, r"needs \(3,\)"),
        ("solve", [(2, 3, 3), (2, 3)], ValueError, r"needs \(3,\)"),
        ("solve", [(2, 3, 3), (4, 3, 1)], ValueError, "do not broadcast"),
        ("solve_triangular", [(2, 3), (2,)], np.linalg.LinAlgError, "must be square"),
        ("solve_triangular", [(3, 3), (4,)], ValueError, r"needs \(3,\)"),
        ("inv", [(2, 3)], np.linalg.LinAlgError, "must be square"),
        ("inv", [()], np.linalg.LinAlgError, "two dimensions"),
        ("cholesky", [(4, 2, 3)], np.linalg.LinAlgError, "must be square"),
        ("qr", [(3,)], np.linalg.LinAlgError, "two dimensions"),
        ("lstsq", [(2, 3, 3), (3,)], np.linalg.LinAlgError, "two dimensions"),
        ("lstsq", [(4, 3), (3,)], np.linalg.LinAlgError, "Incompatible dimensions"),
    ],
)
def test_wrong_shapes(queue, name, shapes, error, message):
    with pytest.raises(error, match=message) as raised:
        getattr(ferroblas, name)(*(cla.empty(queue, shape, np.float32) for shape in shapes))
    assert raised.type is error


def test_wrong_options(a):
    with pytest.raises(ValueError, match="mode is 'raw'"):
        ferroblas.qr(a, "raw")
    for trans in [3, "H", [0]]:
        with pytest.raises(ValueError, match="trans is"):
            ferroblas.solve_triangular(a, a, trans)


def test_a_device_without_doubles_is_named():
    program = (
        "import ferroblas, pyopencl as cl, pyopencl.array as cla\n"
        "a = cla.empty(cl.CommandQueue(cl.create_some_context(interactive=False)), (2, 2), 'float64')\n"
        "ferroblas.matmul(a, a)"
    )
    environment = {**os.environ, "OPENCL_DYLIB_PATH": os.environ["FERROBLAS_TEST_SHIM"], "SHIM_NO_DOUBLES": "1"}
    run = subprocess.run([sys.executable, "-c", program], env=environment, capture_output=True, text=True, check=False)
    last_line = run.stderr.splitlines()[-1]
    assert last_line.startswith("TypeError: the device") and last_line.endswith("cannot compute in float64")


@each_function
def test_operands_stay_as_they_were(queue, host, a, name):
    b = upload(queue, host)
    result = FUNCTIONS[name](a, b)
    queue.finish()
    assert result.base_data not in (a.base_data, b.base_data)
    assert np.array_equal(a.get(), host) and np.array_equal(b.get(), host)


@each_function
def test_operands_may_come_from_a_pool(queue, host, a, name):
    pooled = cla.to_device(queue, host, allocator=cl.tools.MemoryPool(cl.tools.ImmediateAllocator(queue)))
    assert np.array_equal(FUNCTIONS[name](pooled, pooled).get(), FUNCTIONS[name](a, a).get())


@pytest.mark.parametrize(("name", "late"), [(name, 0) for name in FUNCTIONS] + [(name, 1) for name in BINARY])
@pytest.mark.parametrize("properties", [0, cl.command_queue_properties.OUT_OF_ORDER_EXEC_MODE_ENABLE])
def test_events_order_the_work(queue, host, a, name, late, properties):
    expected = FUNCTIONS[name](a, a).get()
    worker, writer, reader = (cl.CommandQueue(queue.context, properties=given) for given in (properties, 0, 0))
    operands = [upload(worker, host), upload(worker, host)]
    operands[late] = upload(worker, np.full_like(host, np.nan))
    gate = cl.UserEvent(queue.context)
    operands[late].add_event(cl.enqueue_copy(writer, operands[late].data, a.data, wait_for=[gate]))
    writer.flush()
    opener = threading.Timer(0.05, gate.set_status, [cl.command_execution_status.COMPLETE])
    opener.start()
    result = FUNCTIONS[name](*operands)
    worker.flush()
    assert np.array_equal(result.get(reader), expected)
    opener.join()


def test_some_functions_do_not_wait(queue, a):
    gate = cl.UserEvent(queue.context)
    a.add_event(gate)
    # If a function did wait, this would end the wait, and the test would fail instead of hanging.
    opener = threading.Timer(60, gate.set_status, [cl.command_execution_status.COMPLETE])
    opener.start()
    results = [ferroblas.matmul(a, a), *ferroblas.qr(a)]
    states = [result.events[-1].command_execution_status for result in results]
    opener.cancel()
    gate.set_status(cl.command_execution_status.COMPLETE)
    queue.finish()
    assert cl.command_execution_status.COMPLETE not in states


def test_threads_do_not_disturb_each_other(queue, random):
    hosts = definite(random, (64, 7, 7), np.float32)

    def invert(host):
        return ferroblas.inv(upload(cl.CommandQueue(queue.context), host)).get()

    with ThreadPoolExecutor(4) as pool:
        assert np.array_equal(list(pool.map(invert, hosts)), list(map(invert, hosts)))
