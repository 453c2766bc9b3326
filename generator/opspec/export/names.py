"""How exported tests name tensors. A worker in another interpreter imports this, so it needs nothing."""


def short(name: str) -> str:
    """A tensor's name, less the part that sets its case apart in a pack."""
    return name.rpartition("_")[0]
