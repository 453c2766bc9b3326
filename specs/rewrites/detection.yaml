# yaml-language-server: $schema=schema.json
version: 1
rewrites:
  nms-as-loop:
    does: It takes the best box of each image in a loop, and strikes out those of its class that overlap it.
    ops: [pd_op.multiclass_nms3]
    when:
      - scores.rank == 3 and not scores.dynamic[1] and nms_eta == 1
      - keep_top_k > 0 and (nms_top_k > 0 or not scores.dynamic[2])
    let:
      classes: scores.shape[1]
      # This many boxes of each class take part.
      most: min([size for size in (nms_top_k, scores.shape[2]) if size > 0])
      turns: min(keep_top_k, classes * most)
      pixel: 0 if normalized else 1
    chain: |
      zero, one = paddle.zeros([1], 'int64'), paddle.ones([1], 'int64')
      sizes, floor = paddle.cast(paddle.shape(scores), 'int64'), paddle.full([1], score_threshold, scores.dtype)
      images, count = paddle.reshape(paddle.arange(zero, sizes[:1], one, 'int64'), [-1, 1]), sizes[2:]
      each_class, each_box = paddle.assign([classes]), paddle.assign([most])
      labels = paddle.reshape(paddle.arange(zero, each_class, one, 'int64'), [1, -1, 1])
      places = paddle.reshape(paddle.arange(zero, each_class * each_box, one, 'int64'), [1, classes, most])
      # A score that is no more than the threshold stands for a box that is not there, or is struck out.
      filled = paddle._C_ops.pad(scores, [0, 0, 0, 0, 0, most], score_threshold)
      ranked, order = paddle.topk(filled, most, 2)
      order = order * paddle.cast(order < count, 'int64') + paddle.unsqueeze(images, [2]) * count
      boxes = paddle.gather(paddle.reshape(bboxes, [-1, 4]), paddle.reshape(order, [-1]))
      by_class = paddle.transpose(paddle.reshape(boxes, [-1, most, 4]), [0, 2, 1])
      struck = paddle.zeros_like(ranked) + floor
      live = paddle.where(places // each_box == paddle.assign([background_label]), struck, ranked)
      kept, left = paddle.zeros_like(ranked), paddle.full([1], turns, 'int64')
      while left > zero:
        top, best = paddle.topk(paddle.reshape(live, [0, -1]), 1, 1)
        label = best // each_box
        box = paddle.unsqueeze(paddle.gather(boxes, paddle.reshape(images * each_class * each_box + best, [-1])), [2])
        others = paddle.gather(by_class, paddle.reshape(images * each_class + label, [-1]))
        gaps = paddle.minimum(box[:, 2:], others[:, 2:]) - paddle.maximum(box[:, :2], others[:, :2])
        sides = [gaps, box[:, 2:] - box[:, :2], others[:, 2:] - others[:, :2]]
        exist = [paddle.minimum(s[:, :1], s[:, 1:]) >= paddle.zeros([1], scores.dtype) for s in sides]
        shared, own, theirs = [(sides[k][:, :1] + pixel) * (sides[k][:, 1:] + pixel) * paddle.cast(exist[k], scores.dtype) for k in [0, 1, 2]]
        overlaps = exist[0] & ~(shared / (own + theirs - shared) <= paddle.full([1], nms_threshold, scores.dtype))
        taken = (places == paddle.unsqueeze(best, [2])) & paddle.unsqueeze(top > floor, [2])
        kept = kept + paddle.cast(taken, scores.dtype)
        live = paddle.where(taken | (overlaps & (labels == paddle.unsqueeze(label, [2]))), struck, live)
        left = (left - one) * paddle.cast(paddle.max(top, 0) > floor, 'int64')
      # Each image has its boxes first, by class and then by score. The rows of the images are then closed up.
      priority = paddle.cast(kept, 'float32') * paddle.cast(each_class * each_box - places, 'float32')
      marks, chosen = paddle.topk(paddle.reshape(priority, [0, -1]), turns, 1)
      counts = paddle.sum(paddle.cast(marks > paddle.zeros([1], 'float32'), 'int64'), 1)
      ends = paddle.cumsum(counts, 0)
      rows = paddle.arange(zero, sizes[:1] * paddle.assign([turns]), one, 'int64')
      image = paddle.sum(paddle.cast(paddle.unsqueeze(rows, [1]) >= ends, 'int64'), 1)
      total = paddle.sum(counts, 0, keepdim=True)
      is_used = paddle.cast(rows < total, 'int64')
      image = image * is_used
      place = paddle.gather(paddle.reshape(chosen, [-1]), (image * paddle.assign([turns]) + rows - paddle.gather(ends - counts, image)) * is_used)
      found = image * each_class * each_box + place
      columns = [paddle.cast(place // each_box, scores.dtype), paddle.gather(paddle.reshape(ranked, [-1]), found)]
      out = paddle.concat([paddle.unsqueeze(column, [1]) for column in columns] + [paddle.gather(boxes, found)], 1)
      index = paddle.cast(paddle.gather(paddle.reshape(order, [-1, 1]), found), 'int32')
      return [paddle.slice(whole, [0], zero, total) for whole in [out, index]] + [paddle.cast(counts, 'int32')]

  roi-align-as-aligned:
    does: It moves each box by half a pixel and makes it at least one pixel large, which is what not being aligned means.
    ops: [pd_op.roi_align]
    when: not aligned and 0 not in boxes.shape
    chain: |
      starts = boxes[:, :2] * spatial_scale
      moved = paddle.concat([starts, paddle.maximum(boxes[:, 2:] * spatial_scale, starts + 1)], 1) + 0.5
      return paddle._C_ops.roi_align(x, moved, boxes_num, pooled_height, pooled_width, 1.0, sampling_ratio, True)
