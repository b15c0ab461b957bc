#version 450
struct Lamp { vec3 direction; float power[2]; };
layout(binding = 0) uniform Scene { mat4 view; Lamp lamps[2]; vec4 unused; } scene;
layout(set = 1, binding = 2) buffer Bones { int count; Lamp lit[]; } bones;
layout(push_constant) uniform Push { float time; };
layout(location = 3) in vec4 corner;
layout(location = 4) in vec2 idle;
layout(location = 1) out vec2 place;
void main()
{
    place = vec2(scene.lamps[1].power[1] + bones.lit[bones.count].direction.x, time);
    gl_Position = scene.view * corner;
}
