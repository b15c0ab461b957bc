// sheen: -V -i -C
#version 450
#extension GL_EXT_control_flow_attributes : enable
#extension GL_EXT_control_flow_attributes2 : enable
#extension GL_EXT_function_control_attributes : enable
layout(location = 0) flat in int n;
[[inline, noinline]] void both() {}
[[inline]] void disagrees();
[[noinline]] void disagrees() {}
[[inline]] void split() [[noinline]] {}
[[unroll, unknown(1), unknown]] void misplaced() {}
void main() [[maximally_reconverges, subgroup_uniform_control_flow]]
{
    [[flatten]] if (n > 0) {}
    [[branch, unroll, flatten(1), unknown]] if (n > 0) {}
    [[dont_flatten, loop]] switch (n) { case 1: break; }
    [[flatten]] switch (n) {}
    [[unroll, dont_unroll(2), flatten, unknown]] for (;;) {}
    [[dependency_length(4), dependency_infinite]] while (n > 0) {}
    [[dependency_infinite, dependency_length(4)]] while (n > 0) {}
    [[dependency_length(0), dependency_length, dependency_length(1.5), dependency_length(2u)]] do {} while (n > 0);
    [[min_iterations(2), max_iterations(-1), iteration_multiple(0), peel_count, partial_count(3u)]] for (;;) {}
    [[multiple_wait_queuesQCOM(2)]] for (;;) {}
    [[peel_count(n)]] for (;;) {}
}
