#version 450
// sheen: -V -Wall --diagnostics=gcc interfaces.vert bindings.frag
// deviates: the reference has no -Wall
layout(binding = 0) uniform Light { vec4 direction; };
layout(binding = 0) uniform sampler2D shadow;
layout(binding = 1) uniform sampler2D albedo;
layout(binding = 1) uniform sampler2D normals;
layout(set = 1, binding = 1) uniform sampler2D elsewhere;

// These may be aliases.
layout(binding = 2) readonly buffer Floats { float floats[]; };
layout(binding = 2) readonly buffer Vectors { vec4 vectors[]; };
layout(binding = 3) uniform texture2D picture;
layout(binding = 3) uniform sampler filtering;
layout(binding = 4) uniform sampler2D flats[2];
layout(binding = 4) uniform samplerCube cubes[2];

layout(binding = 5) uniform sampler2D clashes_with_vertex_stage;

layout(location = 0) in vec3 inUV;
layout(location = 1) in vec3 inNormal;
layout(location = 2) flat in uint inIndex;
layout(location = 4) in vec4 second_weight;
void main() {}
