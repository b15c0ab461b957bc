#version 450
// sheen: -V -H -O --target-env vulkan1.1
// deviates: optimized modules are sheen's own
#extension GL_KHR_shader_subgroup_arithmetic : require
layout(local_size_x = 64) in;
layout(binding = 0) volatile buffer Flags { int flag; };
layout(binding = 1) buffer Results { int results[]; };
shared int total;

void main()
{
    int unused = flag, before = total;
    barrier();
    while (total == 0) {
    }
    atomicAdd(total, 1);
    int sum = subgroupAdd(before);
    if (total > 3)
        sum += subgroupAdd(before);
    results[flag] = sum;
}
