# yaml-language-server: $schema=schema.json
version: 1
rewrites:
  nms-as-loop:
    does: It takes the best box of each image in a loop, and strikes out those of its class that overlap it.
    ops: [pd_op.multiclass_nms3]
    options: opset >= 13 or opset == 'auto'
    when:
      - (scores.rank == 3 or form.rois_num is not None) and not scores.dynamic[1] and bboxes.shape[-1] == 4
      - nms_eta == 1 and keep_top_k > 0 and max(nms_top_k, length) > 0
    let:
      # With scores of rank 2, each class has its own boxes, and the rows of all images follow each other.
      by_rois: scores.rank == 2
      length: scores.shape[0 if by_rois else 2]
      classes: scores.shape[1]
      # This many boxes of each class take part.
      most: min([size for size in (nms_top_k, length) if size > 0])
      turns: min(keep_top_k, classes * most)
      pixel: 0 if normalized else 1
    chain: |
      zero, one = paddle.zeros([1], 'int64'), paddle.ones([1], 'int64')
      floor = paddle.full([1], score_threshold, scores.dtype)
      if by_rois:
        each_row = paddle.arange(zero, paddle.cast(paddle.shape(scores)[:1], 'int64'), one, 'int64')
        lengths = paddle.reshape(paddle.cast(rois_num, 'int64'), [-1, 1, 1])
        stops = paddle.cumsum(lengths, 0)
        scores = paddle.where((each_row < stops) & (each_row >= stops - lengths), paddle.transpose(scores, [1, 0]), floor)
      sizes = paddle.cast(paddle.shape(scores), 'int64')
      images, count = paddle.reshape(paddle.arange(zero, sizes[:1], one, 'int64'), [-1, 1]), sizes[2:]
      each_class, each_box = paddle.assign([classes]), paddle.assign([most])
      labels = paddle.reshape(paddle.arange(zero, each_class, one, 'int64'), [1, -1, 1])
      places = paddle.reshape(paddle.arange(zero, each_class * each_box, one, 'int64'), [1, classes, most])
      # A score that is no more than the threshold stands for a box that is not there, or is struck out.
      filled = paddle._C_ops.pad(scores, [0, 0, 0, 0, 0, most], score_threshold)
      ranked, order = paddle.topk(filled, most, 2)
      order = order * paddle.cast(order < count, 'int64')
      turn = labels * count + order if by_rois else places
      order = order * each_class + labels if by_rois else order + paddle.unsqueeze(images, [2]) * count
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
      # Each image has its boxes first, by class and then by score or by row. The rows of the images are then closed up.
      priority = paddle.cast(kept, 'float32') * paddle.cast(each_class * (count + each_box) - turn, 'float32')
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

  proposals-by-nms:
    does: It decodes, clips and filters the best boxes, and then suppresses them as one class.
    ops: [pd_op.generate_proposals]
    options: opset >= 13 or opset == 'auto'
    when: min(pre_nms_top_n, post_nms_top_n, nms_thresh) > 0 and eta == 1
    let: {pixel: 1 if pixel_offset else 0, least: "max(min_size, 1.0)", absent: -1.0e+30}
    chain: |
      zero, one = paddle.zeros([1], 'int64'), paddle.ones([1], 'int64')
      listed = paddle.reshape(paddle.transpose(scores, [0, 2, 3, 1]), [0, -1])
      sizes = paddle.cast(paddle.shape(listed), 'int64')
      best, order = paddle.topk(paddle._C_ops.pad(listed, [0, 0, 0, pre_nms_top_n], absent), pre_nms_top_n, 1)
      is_there = paddle.unsqueeze(order < sizes[1:], [2])
      order = order * paddle.cast(order < sizes[1:], 'int64')
      rows = order + paddle.reshape(paddle.arange(zero, sizes[:1], one, 'int64'), [-1, 1]) * sizes[1:]
      tables = [[anchors, order], [variances, order], [paddle.transpose(bbox_deltas, [0, 2, 3, 1]), rows]]
      anchor, variance, delta = [paddle.reshape(paddle.gather(paddle.reshape(t[0], [-1, 4]), paddle.reshape(t[1], [-1])), [-1, pre_nms_top_n, 4]) for t in tables]
      moves, extent = variance * delta, anchor[:, :, 2:] - anchor[:, :, :2] + pixel
      centre = moves[:, :, :2] * extent + (anchor[:, :, :2] + extent * 0.5)
      # A box may grow 62.5 times at the most.
      half = paddle.exp(paddle.minimum(moves[:, :, 2:], paddle.full([1], 4.135166556742356, scores.dtype))) * extent * 0.5
      image = paddle.unsqueeze(paddle.concat([im_shape[:, 1:2], im_shape[:, :1]], 1), [1])
      low, high = [paddle.nn.functional.relu(paddle.minimum(corner, image - pixel)) for corner in [centre - half, centre + half - pixel]]
      is_large = high - low + pixel >= paddle.full([1], least, scores.dtype)
      valid = paddle.transpose(is_there & is_large[:, :, :1] & is_large[:, :, 1:], [0, 2, 1])
      ranked = paddle.where(valid, paddle.unsqueeze(best, [1]), paddle.full([1], absent, scores.dtype))
      # An image with no box left gets one of zeros.
      stand_in = paddle.max(paddle.cast(valid, scores.dtype), 2, True) * absent
      boxes = paddle._C_ops.pad(paddle.concat([low, high], 2), [0, 0, 0, 1, 0, 0], 0.0)
      ranked = paddle.reshape(paddle.concat([ranked, stand_in], 2), [-1, 1, pre_nms_top_n + 1])
      boxes = paddle.reshape(boxes, [-1, pre_nms_top_n + 1, 4])
      out, index, counts = paddle._C_ops.multiclass_nms3(boxes, ranked, None, absent, pre_nms_top_n, post_nms_top_n, nms_thresh, not pixel_offset, 1.0, -1)
      return out[:, 2:], out[:, 1:2], counts

  levels-by-counting:
    does: It finds the level of each box by its size, and the boxes of each level by a running count.
    ops: [pd_op.distribute_fpn_proposals]
    options: opset >= 13 or opset == 'auto'
    when: form.rois_num is not None
    let:
      pixel: 1 if pixel_offset else 0
      each_level: range(max_level - min_level + 1)
      bounds: "[2.0 ** (level - refer_level) for level in range(min_level + 1, max_level + 1)]"
    chain: |
      zero, one = paddle.zeros([1], 'int64'), paddle.ones([1], 'int64')
      sides = fpn_rois[:, 2:] - fpn_rois[:, :2]
      exists = paddle.cast(paddle.min(sides, 1, True) >= paddle.zeros([1], fpn_rois.dtype), fpn_rois.dtype)
      size = paddle.sqrt((sides[:, :1] + pixel) * (sides[:, 1:] + pixel) * exists) / paddle.full([1], refer_scale, fpn_rois.dtype) + 1e-6
      passed = paddle.sum(paddle.cast(size >= paddle.to_tensor(bounds, fpn_rois.dtype), fpn_rois.dtype), 1, keepdim=True)
      # This topk changes no value. Without it, TensorRT would take the boxes themselves for a shape.
      level = paddle.cast(paddle.reshape(paddle.topk(passed, 1, 1)[0], [-1]), 'int64')
      rows = paddle.arange(zero, paddle.cast(paddle.shape(fpn_rois)[:1], 'int64'), one, 'int64')
      lengths = paddle.reshape(paddle.cast(rois_num, 'int64'), [-1, 1])
      stops = paddle.cumsum(lengths, 0)
      in_image = paddle.cast((rows < stops) & (rows >= stops - lengths), 'int64')
      members = [paddle.cast(level == paddle.full([1], k, 'int64'), 'int64') for k in each_level]
      # The box that comes in place j of a level is the first at which the running count passes j.
      sources = [paddle.sum(paddle.cast(paddle.cumsum(member, 0) <= paddle.unsqueeze(rows, [1]), 'int64'), 1) for member in members]
      padded = paddle._C_ops.pad(fpn_rois, [0, 1, 0, 0], 0.0)
      boxes = [paddle.slice(paddle.gather(padded, sources[k]), [0], zero, paddle.sum(members[k], 0, keepdim=True)) for k in each_level]
      counts = [paddle.cast(paddle.sum(in_image * member, 1), 'int32') for member in members]
      key = level * paddle.cast(paddle.shape(fpn_rois)[:1], 'int64') + rows
      return boxes + counts + [paddle.cast(paddle.sum(paddle.cast(key < paddle.unsqueeze(key, [1]), 'int64'), 1, keepdim=True), 'int32')]

  roi-align-as-aligned:
    does: It moves each box by half a pixel and makes it at least one pixel large, which is what not being aligned means.
    ops: [pd_op.roi_align]
    when: not aligned and 0 not in boxes.shape
    chain: |
      starts = boxes[:, :2] * spatial_scale
      moved = paddle.concat([starts, paddle.maximum(boxes[:, 2:] * spatial_scale, starts + 1)], 1) + 0.5
      return paddle._C_ops.roi_align(x, moved, boxes_num, pooled_height, pooled_width, 1.0, sampling_ratio, True)
