#version 450
uniform Camera { mat4 view; };
readonly buffer Data { coherent float values[]; } data[2];
out Camera { flat int id; invariant float depth; } outputs;
uniform Camera { float again; };
uniform Clash { float view; };
uniform Members { in float a; flat float b; sampler2D c; };
flat out Flat { float a; } refused;
in Inputs { float a; } inputs;
const Constants { float k; };

void main() { gl_Position = view[0] * data[1].values[7]; }
