"""Running a built engine on the GPU, with device memory from the CUDA driver alone."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from opspec.core.arrays import Array
from opspec.core.outcome import Failure, Stage
from opspec.tensorrt.gpu.driver import Driver
from opspec.tensorrt.library import to_numpy, trt


class _Memory:
    """The device memory of one run."""

    def __init__(self, driver: Driver) -> None:
        self._driver = driver
        self._addresses: list[int] = []

    def allocate(self, size: int) -> int:
        self._addresses.append(self._driver.allocate(size))
        return self._addresses[-1]

    def free(self) -> None:
        while self._addresses:
            self._driver.free(self._addresses.pop())


class _LateOutput(trt.IOutputAllocator):  # type: ignore[misc]
    """This is an output whose shape depends on data, so that it is known only after the run."""

    def __init__(self, memory: _Memory) -> None:
        trt.IOutputAllocator.__init__(self)
        self._memory = memory
        self.address = 0
        self.shape: tuple[int, ...] = ()

    def reallocate_output(self, name: str, address: Any, size: int, *alignment_and_stream: Any) -> int:
        self.address = self._memory.allocate(size)
        return self.address

    reallocate_output_async = reallocate_output

    def notify_shape(self, name: str, shape: Any) -> None:
        self.shape = tuple(shape)


class Gpu:
    def __init__(self, driver: Driver, runtime: Any) -> None:
        self.name = driver.name
        self.driver = driver
        self._runtime = runtime

    def accepts(self, plan: Any) -> bool:
        engine = self._runtime.deserialize_cuda_engine(plan)
        return engine is not None and engine.create_execution_context() is not None

    def run(
        self, plan: Any, feeds: Sequence[Mapping[str, Array]], errors: Callable[[], list[str]]
    ) -> list[dict[str, Array]]:
        """One context serves all the feeds, as it would in production. `errors` reads TensorRT's log."""
        engine = self._runtime.deserialize_cuda_engine(plan)
        context = None if engine is None else engine.create_execution_context()
        if context is None:
            self.driver.wait()
            # TensorRT-RTX compiles its kernels only now, so this is still part of the build.
            raise Failure(Stage.BUILD_ERROR, "\n".join(["the GPU cannot load the engine", *errors()]))
        results = []
        for number, feed in enumerate(feeds, 1):
            memory = _Memory(self.driver)
            try:
                outputs = self._execute(engine, context, feed, memory)
            finally:
                memory.free()
            if outputs is None or errors():
                where = f"TensorRT refuses feed {number} of {len(feeds)}"
                raise Failure(Stage.MISMATCH, "\n".join([where, *errors()]))
            results.append(outputs)
        return results

    def _execute(
        self, engine: Any, context: Any, feed: Mapping[str, Array], memory: _Memory
    ) -> dict[str, Array] | None:
        """Return the outputs, or None where TensorRT refuses the feed."""
        names = [engine.get_tensor_name(i) for i in range(engine.num_io_tensors)]
        on_host = {name for name in names if engine.get_tensor_location(name) == trt.TensorLocation.HOST}

        def bind(name: str, array: Array) -> int:
            address = array.ctypes.data if name in on_host else memory.allocate(array.nbytes)
            context.set_tensor_address(name, address)
            return address

        # TensorRT reads a shape input from host memory during the run, so these must outlive it.
        inputs = {
            name: np.asarray(feed[name], order="C")
            for name in names
            if engine.get_tensor_mode(name) == trt.TensorIOMode.INPUT
        }
        for name, array in inputs.items():
            if not context.set_input_shape(name, array.shape):
                return None
            address = bind(name, array)
            if name not in on_host:
                self.driver.upload(address, array)

        outputs: dict[str, Array] = {}
        addresses: dict[str, int] = {}
        late: dict[str, _LateOutput] = {}
        for name in (name for name in names if name not in inputs):
            shape = context.get_tensor_shape(name)
            if shape.__len__() < 0:  # TensorRT's sign that the shapes do not work out.
                return None
            if -1 in tuple(shape):
                late[name] = _LateOutput(memory)
                context.set_tensor_address(name, 0)
                context.set_output_allocator(name, late[name])
            else:
                outputs[name] = np.empty(tuple(shape), to_numpy(engine.get_tensor_dtype(name)))
                addresses[name] = bind(name, outputs[name])

        started = context.execute_async_v3(self.driver.stream)
        self.driver.wait()
        if not started:
            return None
        for name, output in late.items():
            outputs[name] = np.empty(output.shape, to_numpy(engine.get_tensor_dtype(name)))
            addresses[name] = output.address
        for name in outputs.keys() - on_host:
            self.driver.download(addresses[name], outputs[name])
        return outputs
