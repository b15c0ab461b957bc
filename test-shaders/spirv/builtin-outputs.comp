#version 460
// sheen: --target-env vulkan1.2 -H
// deviates: the reference stores these with no memory operands, and no NonUniform
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_nonuniform_qualifier : require
#extension GL_KHR_memory_scope_semantics : require
#pragma use_vulkan_memory_model
layout(local_size_x = 1) in;
layout(buffer_reference, buffer_reference_align = 4) buffer Parts { float whole; uint high; };
layout(binding = 0) coherent buffer Counts { Parts parts; uint low; } counts[];
shared uint tally;

void main()
{
    modf(1.5, counts[0].parts.whole);
    umulExtended(tally, 3u, counts[0].parts.high, counts[0].low);
    tally++;
    atomicAdd(counts[nonuniformEXT(gl_LocalInvocationIndex)].low, 1u);
}
