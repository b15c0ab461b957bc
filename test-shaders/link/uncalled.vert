#version 450
// sheen: -i -l
// sheen: -i -l --keep-uncalled
float at_start() { return 1.0; }
float unused() { return 2.0; }
float scale = at_start();
void main() { gl_Position = vec4(scale); }
