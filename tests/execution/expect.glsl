// EXPECT(condition) records its line if the condition is false. `zero` is a 0 that no compiler knows.
#ifndef MORE_MEMBERS
#define MORE_MEMBERS
#endif
layout(std430, binding = 0) buffer Report {
    uint checks;
    uint failures;
    int zero;
    uint failed_lines[61];
    MORE_MEMBERS // from word 64 on
};

#define EXPECT(condition) { checks++; if (!(condition)) failed_lines[failures++] = __LINE__; }
