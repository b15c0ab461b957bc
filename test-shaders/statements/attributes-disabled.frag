#version 450
[[unknown]] void g() {}
void main() [[subgroup_uniform_control_flow]]
{
    [[flatten]] if (true) {}
    [[unroll]] for (;;) {}
    [[flatten]] switch (1) { default: break; }
    [[min_iterations(1)]] for (;;) {}
}
