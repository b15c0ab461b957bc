#version 450
// sheen: -V -H
#extension GL_EXT_demote_to_helper_invocation : require
#extension GL_EXT_terminate_invocation : require

void main()
{
    if (gl_FrontFacing)
        demote;
    else
        terminateInvocation;
}
