#version 460
// sheen: --target-env vulkan1.3 -H
// deviates: the reference refuses the offsets and the atomic, and drops `coherent` and the matrix's layout
#extension GL_EXT_descriptor_heap : require
#extension GL_EXT_structured_descriptor_heap : require
layout(local_size_x = 1) in;
layout(buffer_type) buffer Sums { uint count; float total; };
resourceheap Heap {
    layout(offset = 8) float gain;
    mat2 turn;
    layout(offset = 64, descriptor_size = 32) coherent Sums sums;
    readonly Sums earlier;
    layout(r32f) coherent image2D picture;
} heap;
samplerheap Plain { float first; layout(offset = 20) float second; float third; } plain;

void main()
{
    atomicAdd(heap.sums.count, 1u);
    heap.sums.total = heap.gain * heap.turn[1].x + heap.earlier.total + plain.third;
}
