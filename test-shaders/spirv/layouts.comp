#version 450
// sheen: -V -H
// sheen: --target-env vulkan1.2 -H
// One struct is a type for each layout, and memory holds a bool as a uint.
struct Item { vec3 weight; mat2x3 frame; float history[2]; };
struct Flags { bool on; bvec2 sides; };
layout(binding = 0, std140) uniform Defaults { Item item; layout(row_major) Item turned; Flags flags; } defaults;
layout(binding = 1, std430) buffer State { Flags flags; Item items[]; } state;

Item choose(const Item a, Item b, out bool changed)
{
    changed = a != b;
    return changed ? a : b;
}

void main()
{
    state.items[state.items.length() - 1] = choose(defaults.item, defaults.turned, state.flags.on);
    state.flags.sides.yx = not(defaults.flags.sides);
}
