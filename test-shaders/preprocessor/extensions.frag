#version 310 es
// sheen: -C -i
#extension GL_ANDROID_extension_pack_es31a : enable
#extension GL_KHR_shader_subgroup_vote : warn
#extension GL_OES_texture_3D : enable
#extension GL_OES_texture_3D : disable
#extension GL_NOT_real : enable
#extension GL_NOT_real : require
#extension all : enable
#extension GL_EXT_frag_depth : sometimes
#extension GL_EXT_frag_depth enable
#extension GL_NV_mesh_shader : enable
#extension GL_EXT_mesh_shader : enable
void main() {}
