#version 450
// sheen: -Wall
// deviates: the reference has no -Wall
// None of this deserves a warning.
layout(location = 0) in vec4 tint;
const bool simple = true;

void fill(out float x) { x = 1.0; }
bool hit(out float distance) { if (tint.x < 0.0) return false; distance = 1.0; return true; }

float both_paths() { float x; if (tint.x > 0.0) x = 1.0; else x = 2.0; return x; }
float other_path_leaves() { float x; if (tint.x > 0.0) x = 1.0; else discard; return x; }
vec4 in_pieces() { vec4 v; v.xy = tint.xy; v.z = v.x; v[3] = 1.0; return v; }
float by_calls() { float x, whole; fill(x); x = modf(x, whole); return x + whole; }
float by_condition() { float x; return tint.y > 0.0 && hit(x) ? x : 0.0; }
float by_loop(int count) { float list[4]; for (int i = 0; i < count; i++) list[i] = 1.0; return list[0]; }
float by_fixed_loop() { float last; for (int i = 0; i < 4; i++) last = tint[i]; return last; }
float by_constant() { float x; if (simple) x = 1.0; return x; }
float same_condition(bool on) { float x; if (on) x = 1.0; if (on) return x; return 0.0; }
float by_flag() { float x; bool found = false; if (tint.x > 0.0) { x = 1.0; found = true; } if (!found) discard; return x; }
float carried() { float before, sum = 0.0; for (int i = 0; i < 4; i++) { if (i > 0) sum += before; before = tint[i]; } return sum; }
float every_case(int mode) { switch (mode) { case 0: return 1.0; break; default: return 2.0; } }
float forever() { float x; while (true) { x = tint.x; if (x > 0.0) return x; } }
float configured() { if (simple) return 1.0; float x = tint.x; return x; }

void main() {}
