#version 450
// sheen: -l -q
// sheen: -l -q --reflect-strict-array-suffix --reflect-basic-array-suffix --reflect-separate-buffers
// sheen: -l -q --reflect-all-block-variables --reflect-intermediate-io --reflect-unwrap-io-blocks
// sheen: -l -q --reflect-all-io-variables --reflect-shared-std140-ubo --reflect-shared-std140-ssbo
struct Bone { mat3x2 pose; float weights[3]; };
layout(std140, binding = 1) uniform Camera { vec4 unused; layout(row_major) mat3x2 view; Bone root; } camera;
layout(std140) uniform Idle { float never; };
layout(std430) buffer Skeleton { uint count; Bone bones[]; } skeletons[2];
uniform Bone loose[2];
uniform sampler2D maps[4];
in vec2 uv;
in vec4 ignored;
out Vertex { vec2 uv; Bone bone; } vertex;
void main()
{
    vertex.uv = camera.view[0] + skeletons[1].bones[gl_VertexID].pose[1] + texture(maps[2], uv).xy;
    vertex.uv.x += loose[gl_InstanceID].weights[1];
    vertex.bone = camera.root;
}
