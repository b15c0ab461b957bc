#version 460
// sheen: -V -C
// sheen: -G
// deviates: the reference declares a capability that Vulkan lacks
layout(binding = 0) uniform sampler2DRect picture;
layout(binding = 1, rgba8) uniform image2DRect canvases[2];
layout(location = 0) out vec4 colour;

void main() { colour = texture(picture, gl_FragCoord.xy); }
