#version 460
// sheen: --target-env vulkan1.3 -C
// sheen: --target-env vulkan1.3 -C -DOVERLAP
// sheen: --target-env vulkan1.3 -C -DPASSED
// deviates: the reference writes invalid modules for most of these
#extension GL_EXT_descriptor_heap : require
#extension GL_EXT_structured_descriptor_heap : require
layout(local_size_x = 1) in;
layout(buffer_type) buffer Sums { float total; };
resourceheap Heap { vec2 gain; Sums sums; texture2D pictures[2]; } heap;

#if defined(OVERLAP)
resourceheap Crowded { vec2 first; layout(offset = 4) float second; } crowded;
void main() {}
#elif defined(PASSED)
void look(texture2D pictures[2]) {}
void main() { look(heap.pictures); }
#else
resourceheap Resources { layout(offset = 2) float misaligned; sampler pure; sampler2D combined; } resources;
samplerheap Samplers { texture2D picture; } samplers;
layout(binding = 0) uniform Plain { texture2D picture; };
void main()
{
    heap.gain.x = 2.0;
    modf(1.5, heap.gain.y);
    heap.sums = heap.sums;
}
#endif
