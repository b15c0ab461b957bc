#version 460
// sheen: --target-env vulkan1.2 -C
// deviates: the reference writes invalid modules for these
#extension GL_EXT_ray_query : require
#extension GL_EXT_shared_memory_block : require
layout(local_size_x = 1) in;
shared Tile { int count; } tiles[2];
struct Search { rayQueryEXT query; };

void main()
{
    Search search;
    rayQueryEXT first, second;
    rayQueryProceedEXT(first == second ? first : second);
}
