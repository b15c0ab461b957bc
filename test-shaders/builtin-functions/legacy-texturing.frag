#version 330
// sheen: -i
// sheen: -i -l --glsl-version 120
uniform sampler2D plain;
uniform sampler2DShadow shadow;

void main()
{
    gl_FragColor = texture2D(plain, vec2(0.5), 1.0) + shadow2DProj(shadow, vec4(1.0));
}
