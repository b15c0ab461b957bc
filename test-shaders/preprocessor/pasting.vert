#version 450
// sheen: -E
#extension GL_EXT_debug_printf : enable
#define JOIN_(a, b) a ## b
#define JOIN(a, b) JOIN_(a, b)
#define WIDTH 3
#define vec3_zero vec3(0)
#define QUOTE(x) #x
JOIN_(vec, WIDTH) JOIN(vec, WIDTH) JOIN_(vec3, _zero) JOIN_(sampler, 2D);
JOIN_(<, <) JOIN_(+, =) JOIN(JOIN_(>, >), =);
QUOTE(1 + 2) "tab\there";
