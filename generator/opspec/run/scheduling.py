"""Keeping each pack on one pytest-xdist worker."""

from __future__ import annotations

import functools

from xdist.scheduler import LoadScopeScheduling

from opspec.run.packs import packs


class PackScheduling(LoadScopeScheduling):  # type: ignore[misc]
    @functools.cached_property
    def _packs(self) -> dict[str, str]:
        return packs(self.collection, self.config.option.opspec_pack_size)

    def _split_scope(self, nodeid: str) -> str:
        return self._packs[nodeid]
