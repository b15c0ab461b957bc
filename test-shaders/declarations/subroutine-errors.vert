#version 430
// sheen: -C
// deviates: the reference has no subroutines
subroutine void Step(int);
struct Plain { int member; };
subroutine(Step) void bodiless(int);
subroutine(Step) void mismatched(out int result) {}
subroutine(Plain, Absent) void untyped() {}
layout(index = 1) subroutine(Step) void overloaded(int) {}
void overloaded() {}
layout(index = 1) subroutine(Step) void same_index(int) {}
layout(location = 0) subroutine uniform Step steps[2], unsized[];
subroutine int number;
uniform Step unqualified;
void takes(Step parameter) {}
layout(location = 0, index = 0) out vec4 colour;
void main() {
    steps[0](1.5);
    steps[0] = steps[1];
    steps[0] == steps[1];
}
