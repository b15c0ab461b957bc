#version 450
uniform Light { vec4 tint; mat4 turn[2]; };
in vec4 corner;
out vec2 place;
void main() { place = tint.xy; gl_Position = corner; }
