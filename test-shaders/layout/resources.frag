// sheen: -V -C
#version 460
#extension GL_EXT_descriptor_heap : require
#extension GL_NV_push_constant_bank : require
#extension GL_EXT_shader_tile_image : require
// Push constants, attachments, specialization constants and heaps.
layout(push_constant, set = 1) uniform Pushed { int value; } pushed[2];
layout(bank = 2) uniform Unpushed { int other; };
layout(input_attachment_index = 0) uniform sampler2D notSubpass;
layout(location = 0) tileImageEXT iattachmentEXT tile;
layout(location = 0) out vec4 color;
layout(constant_id = 1) const vec2 notScalar = vec2(0);
layout(constant_id = 1) const int sameId = 0;
layout(descriptor_heap) uniform texture2D notArray;
layout(descriptor_heap) uniform sampler2D combined[];
layout(descriptor_stride = 64) uniform texture2D noHeap[];
in vec4 noLocation;
void main() {}
