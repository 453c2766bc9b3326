"pool2d: adaptive and pooling_type == 'max' -> False": The teller declines every op that takes this branch.
