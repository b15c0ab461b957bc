#version 450
layout(lines, invocations = 3) in;
layout(line_strip, max_vertices = 2) out;
in float pair[];
