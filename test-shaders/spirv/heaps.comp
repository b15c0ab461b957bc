#version 460
// sheen: --target-env vulkan1.3 -H
// Declarations in heaps are views of two built-in variables.
#extension GL_EXT_descriptor_heap : require
#extension GL_EXT_nonuniform_qualifier : require
#extension GL_EXT_structured_descriptor_heap : require
layout(buffer_type) buffer Counter { uint count; };
struct Material { vec2 scale; texture2D albedo; Counter counter; };
layout(heap_offset = 64) resourceheap Scene { uint first; Material materials[]; } scene;
layout(descriptor_heap) uniform sampler samplers[];
layout(descriptor_heap, rgba8) writeonly uniform image2D targets[];

void main()
{
    vec4 texel = textureLod(sampler2D(scene.materials[1].albedo, samplers[2]), scene.materials[1].scale, 0.0);
    imageStore(targets[scene.materials[0].counter.count], ivec2(0), texel);
}
