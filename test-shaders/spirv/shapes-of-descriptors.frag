#version 460
// sheen: -V -C
// sheen: -G
// deviates: the reference writes modules that Vulkan refuses
layout(binding = 0) uniform sampler2D tiles[2][2];
struct Material { sampler2D picture; };
layout(location = 1) uniform Material material;
layout(location = 0) out vec4 colour;

void main() { colour = texture(tiles[1][0], vec2(0.5)) + texture(material.picture, vec2(0.5)); }
