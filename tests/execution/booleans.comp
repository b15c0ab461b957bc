#version 460
#extension GL_GOOGLE_include_directive : require
struct Flags { bool single; bvec2 pair; bool list[2]; };
struct Outer { int number; Flags flags; };
#define MORE_MEMBERS Outer stored; Outer copies[2];
#include "expect.glsl"

// In a block a bool is a uint, so a structure that holds one is converted as it is copied.
bool is_set(Flags flags) { return flags.single && flags.list[1]; }

void main()
{
    Outer local = Outer(5, Flags(zero == 0, bvec2(false, true), bool[](false, true)));
    stored = local;
    EXPECT(stored.flags.single && stored.flags.pair == bvec2(false, true));
    EXPECT(stored == local);
    EXPECT(is_set(stored.flags));
    copies[1] = stored;
    EXPECT(copies[1] == stored && copies[0] != stored);
    Outer chosen = zero == 0 ? copies[1] : copies[0];
    EXPECT(chosen.number == 5 && chosen.flags.list[1]);
    Outer both[2] = Outer[](stored, local);
    copies = both;
    EXPECT(copies[0].flags == local.flags);
}
