/* The names of a stage's modes, and settings that may be given only one value. */
#include "ir/modes.h"

static const struct {
    char name[20];
    int vertex_count;
} primitives[] = {
    [PRIMITIVE_NONE] = {"none", 0},
    [PRIMITIVE_POINTS] = {"points", 1},
    [PRIMITIVE_LINES] = {"lines", 2},
    [PRIMITIVE_LINES_ADJACENCY] = {"lines_adjacency", 4},
    [PRIMITIVE_LINE_STRIP] = {"line_strip", 0},
    [PRIMITIVE_TRIANGLES] = {"triangles", 3},
    [PRIMITIVE_TRIANGLES_ADJACENCY] = {"triangles_adjacency", 6},
    [PRIMITIVE_TRIANGLE_STRIP] = {"triangle_strip", 0},
    [PRIMITIVE_QUADS] = {"quads", 0},
    [PRIMITIVE_ISOLINES] = {"isolines", 0},
};

bool settle(Setting *setting, int value)
{
    if (!setting->is_set)
        *setting = (Setting){true, value};
    return setting->value == value;
}

int primitive_vertex_count(Primitive primitive)
{
    return primitives[primitive].vertex_count;
}

const char *primitive_name(Primitive primitive)
{
    return primitives[primitive].name;
}

const char *spacing_name(Spacing spacing)
{
    static const char names[][24] = {"none", "equal_spacing", "fractional_even_spacing",
                                     "fractional_odd_spacing"};
    return names[spacing];
}

const char *winding_name(Winding winding)
{
    static const char names[][5] = {"none", "cw", "ccw"};
    return names[winding];
}

const char *depth_layout_name(DepthLayout depth)
{
    static const char names[][16] = {"none", "depth_any", "depth_greater", "depth_less", "depth_unchanged"};
    return names[depth];
}

const char *interlock_name(Interlock interlock)
{
    static const char names[][33] = {
        "none",
        "pixel_interlock_ordered",
        "pixel_interlock_unordered",
        "sample_interlock_ordered",
        "sample_interlock_unordered",
        "shading_rate_interlock_ordered",
        "shading_rate_interlock_unordered",
    };
    return names[interlock];
}

const char *blend_equation_name(int equation)
{
    static const char names[BLEND_EQUATION_COUNT][29] = {
        "blend_support_multiply",       "blend_support_screen",    "blend_support_overlay",
        "blend_support_darken",         "blend_support_lighten",   "blend_support_colordodge",
        "blend_support_colorburn",      "blend_support_hardlight", "blend_support_softlight",
        "blend_support_difference",     "blend_support_exclusion", "blend_support_hsl_hue",
        "blend_support_hsl_saturation", "blend_support_hsl_color", "blend_support_hsl_luminosity",
        "blend_support_all_equations",
    };
    return names[equation];
}
