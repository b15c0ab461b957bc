#version 450
// sheen: --target-env vulkan1.2 -H
// A reference may lead back to its own block, and each access through one states its alignment.
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_buffer_reference_uvec2 : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_KHR_memory_scope_semantics : require
#pragma use_vulkan_memory_model
struct Pair { uint16_t small; vec2 large; };
layout(buffer_reference) buffer Link;
layout(buffer_reference, buffer_reference_align = 8) coherent buffer Link { Link next; Pair pair; uint8_t tags[]; };
layout(push_constant) uniform Roots { Link first; uvec2 address; };

Link skip(restrict Link link) { return link.next; }

void main()
{
    Link link = skip(Link(address));
    Pair pair = first.pair;
    link.pair = pair;
    link.tags[3] = uint8_t(link.next.pair.large.y);
}
