#version 450
// sheen: -V -H --one-module together.frag
// sheen: -V -H -O --one-module together.frag -o both.spv
// sheen: -V -g --one-module together.frag --reflect-json
// sheen: -V --one-module --no-link
// deviates: glslang has one entry point in a module
layout(binding = 0) uniform Scene { mat4 view; };
layout(push_constant) uniform Push { float time; };
layout(location = 0) out vec2 place;
void main() { place = vec2(time); gl_Position = view[0]; }
