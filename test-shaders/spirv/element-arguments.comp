#version 460
// sheen: --target-env vulkan1.2 -H
// sheen: --target-env vulkan1.2 -gVS
// deviates: the reference passes pointers into variables
#extension GL_EXT_ray_query : require
layout(local_size_x = 1) in;
layout(binding = 0) buffer State { int first; uint second; };

bool step_on(int weight, rayQueryEXT query) { return rayQueryProceedEXT(query) && weight > 0; }
bool step_both(rayQueryEXT row[2], rayQueryEXT other) { return step_on(1, row[1]) && step_on(2, other); }

void main()
{
    rayQueryEXT queries[3][2];
    step_both(queries[first], queries[2][second]);
}
