#define HAZE 0.05
