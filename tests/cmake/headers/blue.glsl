#define BLUE vec3(0.2, 0.4, 0.8)
