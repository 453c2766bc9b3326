// A custom op that squeezes its input smoothly into (-limit, limit): limit * tanh(x / limit).
#include <cmath>
#include <vector>

#include "paddle/extension.h"

std::vector<paddle::Tensor> SoftClip(const paddle::Tensor& x, float limit) {
  auto out = paddle::empty_like(x);
  const float* from = x.data<float>();
  float* to = out.data<float>();
  for (int64_t i = 0; i < x.numel(); ++i) to[i] = limit * std::tanh(from[i] / limit);
  return {out};
}

// An op with one input and one output needs no functions that infer its shape and dtype.
PD_BUILD_OP(soft_clip)
    .Inputs({"X"})
    .Outputs({"Out"})
    .Attrs({"limit: float"})
    .SetKernelFn(PD_KERNEL(SoftClip));
