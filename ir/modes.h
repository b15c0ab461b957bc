/* What a unit declares about its whole stage: `layout(...) in;`, pragmas and attributes.
 * All zeros is nothing declared. */
#ifndef SHEEN_IR_MODES_H
#define SHEEN_IR_MODES_H

#include "support/compiler.h"

typedef enum Primitive {
    PRIMITIVE_NONE,
    PRIMITIVE_POINTS,
    PRIMITIVE_LINES,
    PRIMITIVE_LINES_ADJACENCY,
    PRIMITIVE_LINE_STRIP,
    PRIMITIVE_TRIANGLES,
    PRIMITIVE_TRIANGLES_ADJACENCY,
    PRIMITIVE_TRIANGLE_STRIP,
    PRIMITIVE_QUADS,
    PRIMITIVE_ISOLINES
} Primitive;

typedef enum Spacing { SPACING_NONE, SPACING_EQUAL, SPACING_FRACTIONAL_EVEN, SPACING_FRACTIONAL_ODD } Spacing;
typedef enum Winding { WINDING_NONE, WINDING_CLOCKWISE, WINDING_COUNTERCLOCKWISE } Winding;
typedef enum DepthLayout { DEPTH_NONE, DEPTH_ANY, DEPTH_GREATER, DEPTH_LESS, DEPTH_UNCHANGED } DepthLayout;

typedef struct Setting {
    bool is_set;
    int value;
} Setting;

typedef struct Modes {
    Setting invocations;
    Setting vertices; /* also max_vertices */
    Setting primitives;
    Setting local_size[3];
    Setting local_size_id[3];
    Primitive input_primitive;
    Primitive output_primitive;
    Spacing spacing;
    Winding winding;
    DepthLayout depth;
    uint32_t blend_equations;
    bool point_mode;
    bool origin_upper_left;
    bool pixel_center_integer;
    bool early_fragment_tests;
    bool post_depth_coverage;
    bool transform_feedback;
} Modes;

#endif
