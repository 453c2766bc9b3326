"""A call of a service's method as data, so that it can be sent to a worker."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple


class MethodCall(NamedTuple):
    name: str
    arguments: tuple[Any, ...]
    keywords: Mapping[str, Any]

    def on(self, service: object) -> Any:
        return getattr(service, self.name)(*self.arguments, **self.keywords)


def proxy(serve: Callable[[MethodCall], object]) -> Any:
    """Return an object that passes each call of a method to `serve`.

    The caller gives it the type of the service, so that mypy checks each call against the real method.
    """

    class Proxy:
        def __getattr__(self, name: str) -> Callable[..., object]:
            return lambda *arguments, **keywords: serve(MethodCall(name, arguments, keywords))

    return Proxy()
