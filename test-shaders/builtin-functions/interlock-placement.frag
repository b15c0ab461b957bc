#version 450
// sheen: -C
#extension GL_ARB_fragment_shader_interlock : enable

void main()
{
    endInvocationInterlockARB();
    if (gl_FrontFacing)
        beginInvocationInterlockARB();
    endInvocationInterlockARB();
}
