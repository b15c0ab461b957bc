#define THIRD 0.33
