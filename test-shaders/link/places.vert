#version 450
// sheen: -l --diagnostics=gcc places.vert interface.frag
// sheen: -l --diagnostics=gcc calls.vert places.vert
// deviates: the reference has one format, whose link errors have no place
out vec3 retyped;
void main() {}
