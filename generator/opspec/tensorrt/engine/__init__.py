"""From a graph to a TensorRT network, and from the network to an engine and its outputs."""
