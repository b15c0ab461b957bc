#version 330
in Right { vec2 place; } same;
void main() { gl_FragDepth = same.place.x; }
