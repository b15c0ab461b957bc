#version 460
// sheen: --target-env vulkan1.3 -H
// deviates: the reference gives a function's variables a layout and Invariant
struct Frame { mat2 axes[2]; };
struct Pair { vec2 first; };
layout(binding = 0) uniform Frames { Frame frames[2]; int chosen; };
layout(location = 0) invariant out Pair pair;
Frame kept;

void main()
{
    kept = chosen > 0 ? frames[0] : frames[1];
    pair.first = (kept = frames[0]).axes[chosen][0];
    pair = chosen > 1 ? pair : Pair(gl_Position.xy);
}
