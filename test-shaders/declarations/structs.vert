#version 450
struct Good { float a, b[2]; int[3] c; } instance;
struct Good { int again; };
struct Repeated { int a; float a; };
struct Qualified { const int a; flat int b; coherent int c; layout(location = 0) int d; };
struct Open { int list[]; };
struct Outer { struct Inner { int a; } inner; };
struct Opaque { sampler2D picture; } not_uniform;

void main() {}
