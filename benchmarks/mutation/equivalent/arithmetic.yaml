"(module): 6 -> 7": A seventh bit matters only where the power overflows, which Paddle leaves undefined.
"elementwise_pow: y > 0 -> y > 1": The loop gives 0 for 0 to the first power as well.
