#version 310 es
// sheen: -V -H
// deviates: the reference keeps these names for extensions that are off
precision highp float;
layout(location = 0) out float result;
float average(vec3 colour) { return colour.g; }
int absoluteDifference(int a, int b) { return a - b; }
float fma;
struct Scope { float nonprivate; };
void main() {
    Scope devicecoherent = Scope(fma);
    result = average(vec3(devicecoherent.nonprivate)) + float(absoluteDifference(1, 2));
}
