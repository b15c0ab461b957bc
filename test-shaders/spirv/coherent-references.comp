#version 460
// sheen: -V -H
// deviates: the reference uses the Vulkan memory model, which SPIR-V 1.0 lacks
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) buffer Counter { uint count; };
layout(push_constant) uniform Addresses { Counter counter; };

void main()
{
    coherent Counter shared_counter = counter;
    shared_counter.count += 1u;
}
