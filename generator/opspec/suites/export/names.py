"""How exported tests name tensors. A worker in another interpreter imports this, so it needs nothing."""


def short(name: str) -> str:
    """Return a tensor's name without the part that separates its case from the others in a pack."""
    return name.rpartition("_")[0]
