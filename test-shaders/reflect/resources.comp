#version 450
// sheen: -V --reflect-json
// deviates: the reference has no --reflect-json
layout(local_size_x = 8, local_size_y_id = 1) in;
layout(constant_id = 0) const float gain = 0.5;
layout(constant_id = 2) const bool spare = true;
struct Particle { vec3 position; float mass; mat2 spin; };
layout(set = 1, binding = 0) buffer Particles { uint count; Particle items[]; };
layout(binding = 1) uniform Unused { layout(row_major) mat2x3 frames[2]; } unused;
layout(binding = 2) uniform sampler2D maps[3];
layout(binding = 3, r32f) writeonly uniform imageBuffer results;
layout(push_constant) uniform Step { layout(offset = 16) float seconds; };
void main() { imageStore(results, 0, texture(maps[1], vec2(seconds)) * gain * items[count].mass); }
