#version 410
// sheen: -C
// sheen: -C -l --glsl-version 420
float spl\
it; // a comment \
#error not in the comment
void main() { split = 1.\
5; missing; }
