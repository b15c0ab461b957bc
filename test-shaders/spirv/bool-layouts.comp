#version 450
// sheen: -V -H
// sheen: --target-env vulkan1.2 -H
// deviates: the reference confuses a bool with the uint that memory holds for it
struct Switch { bool on; bvec2 sides; };
struct Panel { Switch main_switch; };
layout(binding = 0) uniform Defaults { Switch preset; bool lamps[2]; };
layout(binding = 1) buffer State { Switch current; int matches; };

void main()
{
    current = preset;
    bool lit[2] = lamps;
    matches = int(Panel(current) == Panel(Switch(lit[0], bvec2(true))) || preset != Switch(false, bvec2(false)));
}
