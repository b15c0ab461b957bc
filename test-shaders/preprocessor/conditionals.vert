#version 450
// sheen: -E -DFROM_COMMAND=4 -UGONE
#if FROM_COMMAND * 2 == 8 && !defined GONE && defined(GL_core_profile)
command
#endif
#if 0
#  if 1
no
#  else
no
#  endif
/*
#else
*/
#elif (1 << 4) - 0x10 | 010 ^ 8
no
#elif -7 / 2 == -3 && -7 % 2 == -1 && ~0 == -1 && 2 > 1 >= 1 && -8 >> 1 == -4
third
#elif 1
no
#else
no
#endif
#ifndef GL_ES
desktop GL_VERTEX_SHADER GL_EXT_ray_query GL_OES_texture_3D
#endif
#if UNDEFINED || 4294967295 != -1
no
#endif
