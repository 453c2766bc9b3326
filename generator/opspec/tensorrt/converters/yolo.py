"""Decoding the head of a YOLO detector into boxes and scores."""

from opspec.tensorrt.converters.activation import activate
from opspec.tensorrt.converters.anchors import cells
from opspec.tensorrt.converters.helpers.definition import defines
from opspec.tensorrt.converters.helpers.pixels import extent, floats
from opspec.tensorrt.converters.helpers.value import Value, concat


@defines("yolo_box")
def yolo_box(
    x: Value,
    img_size: Value,
    anchors: list[int],
    class_num: int,
    conf_thresh: float,
    downsample_ratio: int,
    clip_bbox: bool,
    scale_x_y: float,
    iou_aware: bool,
    iou_aware_factor: float,
) -> list[Value]:
    batch, _, height, width = x.sizes
    count, area, wide = len(anchors) // 2, height * width, x.in_float32()

    def entries(start: int, each: int) -> Value:
        """The axes are batch, anchor, cell and entry."""
        return wide.narrow(1, start, count * each).reshape([batch, count, each, area]).transpose([0, 1, 3, 2])

    head = entries(count if iou_aware else 0, 5 + class_num)
    chances = activate(head, "SIGMOID")
    confidence = chances.narrow(3, 4, 1)
    if iou_aware:
        overlap = activate(entries(0, 1), "SIGMOID")
        confidence = confidence.binary("POW", 1 - iou_aware_factor) * overlap.binary("POW", iou_aware_factor)

    image, grid = img_size.take([1, 0], 1).cast("float32").reshape([batch, 1, 1, 2]), extent(x)
    places = cells(x).reshape([area, 2]) + chances.narrow(3, 0, 2) * scale_x_y - (scale_x_y - 1) / 2
    centres = places * image / grid
    sides = head.narrow(3, 2, 2).unary("EXP") * floats(x, anchors).reshape([count, 1, 2])
    reach = sides * image / (grid * downsample_ratio) * 0.5
    low, high = centres - reach, centres + reach
    if clip_bbox:
        low, high = low.binary("MAX", 0), high.binary("MIN", image - 1)

    results = concat([low, high], 3), chances.narrow(3, 5, class_num) * confidence
    doubtful = confidence < conf_thresh
    return [
        doubtful.where(0, part).reshape([batch, count * area, part.size(3)]).cast(x.dtype) for part in results
    ]
