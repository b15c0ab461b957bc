#version 310 es
precision mediump float;
uniform highp float high;
uniform lowp vec3 low;
uniform lowp int count;
uniform bool flag;
uniform lowp sampler2D tex;
const highp float scale = 2.0;
void main()
{
    float x = float(flag) + 1.0;  // comes down from the variable
    vec4(low, high);              // the highest argument
    vec3(high);                   // none of its own
    x = scale * scale;            // a folded product keeps it
    count << int(high);           // a shift has its left operand's
    texture(tex, vec2(high, x));  // the sampler's, at the coordinates'
    bitfieldExtract(count, int(high), 1);
    lessThan(low, vec3(1));
}
