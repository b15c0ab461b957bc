#version 330
// sheen: --diagnostics=gcc
// sheen: --diagnostics=gcc -G --amb --aml
// deviates: the reference has no such notes
uniform sampler2D picture;

void main()
{
    anyInvocation(true);
    dFdx(1.0);
    ftransform();
    noise1(1.0);
    textureLodOffset(picture, vec2(0.0), 0.0, ivec2(9, 0));
}
