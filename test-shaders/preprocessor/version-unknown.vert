#version 455 core extra
// sheen: -C
#version 450
