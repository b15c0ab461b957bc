#version 150
// sheen: -l subroutine-calls-other.vert
// deviates: the reference has no subroutines
#extension GL_ARB_shader_subroutine : require
subroutine void Step();
subroutine void Unmet();
subroutine uniform Step step;
subroutine uniform Unmet unmet;
subroutine(Step) void again() { step(); }
void main() { step(); unmet(); }
