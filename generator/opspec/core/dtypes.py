"""All that opspec knows of each dtype. To add one, add a member here, and its name to specs/schema.json."""

from __future__ import annotations

import functools
import importlib
from typing import Any

from opspec.core.terms import Precision, Term


class DType(Term):
    """Paddle, NumPy and TensorRT all use these names."""

    BOOL = "bool"
    INT8 = "int8"
    UINT8 = "uint8"
    INT16 = "int16"
    INT32 = "int32"
    INT64 = "int64"
    FLOAT16 = "float16"
    BFLOAT16 = "bfloat16"
    FLOAT32 = "float32"
    FLOAT64 = "float64"

    @staticmethod
    @functools.cache
    def of(numpy_dtype: Any) -> DType | None:
        """Return None for a dtype that no spec can name, such as complex64."""
        return next((dtype for dtype in DType if dtype == numpy_dtype.name), None)

    @property
    def is_float(self) -> bool:
        return "float" in self

    @property
    def half_precision(self) -> Precision | None:
        """A float of 16 bits has a tolerance of its own, and arithmetic on it is done in float32."""
        return {DType.FLOAT16: Precision.FP16, DType.BFLOAT16: Precision.BF16}.get(self)

    @property
    def is_in_numpy(self) -> bool:
        """The others come from ml_dtypes. Paddle takes and gives those as unsigned integers of equal size."""
        return self is not DType.BFLOAT16

    @functools.cached_property
    def numpy(self) -> Any:
        """This is NumPy's dtype object."""
        return importlib.import_module("numpy").dtype(
            self.value if self.is_in_numpy else getattr(self._library(), self)
        )

    @functools.cached_property
    def limits(self) -> tuple[Any, Any]:
        """These are the smallest and the largest finite value."""
        if self is DType.BOOL:
            return 0, 1
        if self.is_float:
            largest = float(self._library().finfo(self.numpy).max)
            return -largest, largest
        info = self._library().iinfo(self.numpy)
        return info.min, info.max

    def _library(self) -> Any:
        # Planning needs neither library, and a target's interpreter may lack ml_dtypes.
        return importlib.import_module("numpy" if self.is_in_numpy else "ml_dtypes")
