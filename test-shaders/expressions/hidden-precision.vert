#version 450
// sheen: -V -H
// deviates: the reference computes each but the last at mediump
layout(location = 0) in mediump vec2 narrow;
layout(location = 1) in highp vec4 wide;
layout(location = 2) in highp int count;
layout(location = 0) out vec2 results[6];
layout(location = 6) out mediump vec2 copied;
const highp float large = 1e6;
void main() {
    results[0] = vec2(wide) * narrow;
    results[1] = narrow * count;
    results[2] = narrow * vec2(large);
    results[3] = min(narrow, -vec3(wide).xy);
    results[4] = vec2(float(wide), narrow.x);
    results[5] = (count > 0 ? vec2(wide) : narrow) + narrow;
    copied = vec2(wide);
}
