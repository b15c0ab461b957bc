#version 450
// sheen: -V -H
// sheen: --target-env vulkan1.3 -H
// Expressions on specialization constants are declared, not computed, and may size arrays.
layout(local_size_x_id = 0, local_size_y = 2) in;
layout(constant_id = 1) const int taps = 3;
layout(constant_id = 2) const bool wide = false;
layout(constant_id = 3) const float gain = 0.5;
const uint span = uint(taps) * 2u + (wide ? 8u : 1u);
const ivec2 pair = ivec2(taps, -taps).yx;
shared float cache[span];
layout(binding = 0) buffer Out { float values[]; };

void main()
{
    cache[pair.y] = gain * 2.0;
    values[gl_WorkGroupSize.x - 1u] = cache[cache.length() - 1u];
}
