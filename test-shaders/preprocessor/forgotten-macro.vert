#version 450
// sheen: -E
// deviates: the reference never defines this macro
GL_ARB_shader_clock
#extension GL_ARB_shader_clock : enable
GL_ARB_shader_clock
