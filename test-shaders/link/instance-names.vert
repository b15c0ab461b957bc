#version 330
// sheen: -l --validate-io instance-names.frag
out Left { vec2 place; } same;
void main() { same.place = vec2(0.0); }
