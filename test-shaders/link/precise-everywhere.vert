#version 450
// sheen: -V -H
// deviates: the reference leaves every product and the fma free to be contracted
layout(location = 0) in vec4 p;
layout(location = 0) precise out Exact { float member; };
layout(location = 1) out float loose;
layout(location = 2) out float both;
invariant precise both;
struct Holder { precise float exact; float other; };
Holder returned() { return Holder(p.x * p.y, p.x + p.y); }
void halve(float whole, out float part) { part = whole / 2.0; }
void main() {
    Holder listed = {p.x * p.y, p.x + p.y};
    member = fma(p.x, p.y, p.z);
    both = vec2(p.x * p.y, 1.0).x;
    float whole, part, late = p.x * p.y;
    precise late;
    modf(p.x * p.y, whole);
    halve(p.x * p.y, part);
    precise float outputs = max(whole, part);
    loose = returned().other;
}
