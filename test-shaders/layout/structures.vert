// sheen: -i
// sheen: -V -H
#version 450
// A struct takes on the matrix order and the written packing of the block that holds it.
struct Inner { mat2x3 matrix; vec2 pair[2]; float scalar; };
struct Outer { Inner inner; vec3 vector; };
layout(binding = 0, std140, row_major) uniform Written { Outer rows; layout(column_major) Inner columns; };
layout(binding = 1) uniform Inherited { Outer inherited; };
layout(binding = 2, std140, row_major) uniform Again { Outer again; };
void main() { gl_Position = vec4(rows.vector + inherited.inner.matrix[0] + again.vector, columns.scalar); }
