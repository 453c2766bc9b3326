"""Keeping each pack on one pytest-xdist worker."""

import functools
from typing import Any

from xdist.scheduler import LoadScheduling

from opspec.suites.plugin.packs import packs


class PackScheduling(LoadScheduling):  # type: ignore[misc]
    """This is xdist's usual way. It differs only in that what it hands out never ends inside a pack."""

    @functools.cached_property
    def _packs(self) -> list[str]:
        names = packs(self.collection, self.config.option.opspec_pack_size)
        return [names[node_id] for node_id in self.collection]

    def _send_tests(self, node: Any, count: int) -> None:
        pending = self.pending
        while 0 < count < len(pending) and self._packs[pending[count]] == self._packs[pending[count - 1]]:
            count += 1
        super()._send_tests(node, count)
