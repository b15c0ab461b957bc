#version 450
struct Holder { int id; };
in int not_flat;
in Holder holds_integer;
flat in double fine;
out mat2 matrix;
out Holder structure;
out dvec2 wide;
centroid out vec4 auxiliary;
out Block { vec4 color; };

void main() {}
