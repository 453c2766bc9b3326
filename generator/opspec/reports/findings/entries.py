"""The known faults of released converters, as findings need them."""

from dataclasses import dataclass

from packaging.version import Version

from opspec.core.formats import baseline
from opspec.core.registry.variant import Variant
from opspec.core.rule import RuleKind
from opspec.spec import known


@dataclass(frozen=True)
class ReleasedFault:
    id: str
    target: str
    release: str
    reason: str
    # Where in the converter's source the cause lies.
    source: str | None
    # Whose fault it is, if not the converter's.
    blame: str | None
    # Where someone has reported it.
    link: str | None
    # The id of the entry that names its root cause. That is mostly its own.
    cause: str
    # The variants that have records. The default one comes first.
    variants: tuple[Variant, ...]


def entries() -> list[ReleasedFault]:
    """What a teller keeps out, and what a backend openly cannot do, is no fault."""
    found: dict[tuple[str, str], ReleasedFault] = {}
    for path in known.installed_files():
        file = known.read(path)
        variants = tuple(map(Variant.parse, sorted(baseline.read(file.record))))
        if Version(file.release).is_devrelease or not variants:
            continue
        every = [item for some in file.items.values() for item in some]
        # An entry with an inherited id only says how that fault shows on this target.
        inherited = {item.keys["id"] for item in every if item.is_inherited}
        items = [item.keys for item in every if not item.teller and item.keys["id"] not in inherited]
        for keys in sorted(items, key=lambda keys: keys.place.line):
            if keys["kind"] != RuleKind.NOT_SUPPORTED:
                cause = keys.get("same_cause_as", keys["id"])
                about = keys["reason"], keys.get("source"), keys.get("blame"), keys.get("link"), cause
                found.setdefault(
                    (file.target, keys["id"]),
                    ReleasedFault(keys["id"], file.target, file.release, *about, variants),
                )
    return list(found.values())
