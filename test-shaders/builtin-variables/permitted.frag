#version 310 es
// A built-in can be visible and still need an extension, or not be there at all.
precision mediump float;
out vec4 color;
void main()
{
    color = vec4(gl_SamplePosition, gl_Layer, gl_HelperInvocation);
    color += gl_FragColor;
#extension GL_OES_sample_variables : enable
    gl_SampleMask[0] = gl_SampleID + gl_MaxDrawBuffers;
}
