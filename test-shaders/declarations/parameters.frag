#version 450
void fine(float a, const float b, out float c[2], inout int[3] d, precise out float e, readonly image2D) {}
void storage(uniform float a) {}
void qualifiers(flat float a, invariant float b, layout(location = 0) float c, precise float d) {}
void opaque(out sampler2D a) {}
void open(float a[]) {}

void main() {}
