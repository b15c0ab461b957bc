#version 450
// sheen: -V -O --reflect-json
// glslc: -O -fmax-id-bound=8
// sheen: -V --optimizer=best
// deviates: optimized modules are sheen's own
layout(binding = 0) uniform Read { float level; };
layout(binding = 1) uniform Unread { float other; };
layout(location = 0) out float result;

void main()
{
    bool is_wanted = false;
    result = is_wanted ? other : level;
}
