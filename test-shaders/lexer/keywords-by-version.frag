#version 130
// sheen: -C
// sheen: -C -l --glsl-version 400
float buffer, layout_, demote, texture2DArray, rayPayloadEXT, dmat2_;
float sample;
#extension GL_EXT_demote_to_helper_invocation : enable
float demote;
