#include "inner.glsl"
#define HALF 0.5
#include "inner.glsl"
