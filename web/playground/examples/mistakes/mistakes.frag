#version 450
// One run finds every mistake, and most come with a fix to press.
layout(binding = 0) uniform sampler2D picture;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 colour;

const float gain = 1.5;

void main()
{
    vec4 texel = texture2D(picture, uv);
    vec3 brighter = gian * vec3(0.9, 1.0, 1.1);
    float unused = 0.5
    colour = vec4(texel.rgb * brighter, 1.0);
}
