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

/* GL_AMD_shader_early_and_late_fragment_tests. */
typedef enum StencilLayout {
    STENCIL_NONE,
    STENCIL_UNCHANGED_FRONT,
    STENCIL_GREATER_FRONT,
    STENCIL_LESS_FRONT,
    STENCIL_UNCHANGED_BACK,
    STENCIL_GREATER_BACK,
    STENCIL_LESS_BACK
} StencilLayout;

/* GL_ARB_fragment_shader_interlock. */
typedef enum Interlock {
    INTERLOCK_NONE,
    INTERLOCK_PIXEL_ORDERED,
    INTERLOCK_PIXEL_UNORDERED,
    INTERLOCK_SAMPLE_ORDERED,
    INTERLOCK_SAMPLE_UNORDERED,
    INTERLOCK_SHADING_RATE_ORDERED,
    INTERLOCK_SHADING_RATE_UNORDERED
} Interlock;

/* GL_NV_compute_shader_derivatives and GL_KHR_compute_shader_derivatives. */
typedef enum DerivativeGroup { DERIVATIVES_NONE, DERIVATIVES_QUADS, DERIVATIVES_LINEAR } DerivativeGroup;

/* GL_KHR_blend_equation_advanced: the last is `blend_support_all_equations`. */
enum { BLEND_EQUATION_COUNT = 16 };

enum { FEEDBACK_BUFFER_COUNT = 15 };

typedef struct Setting {
    bool is_set;
    int value;
} Setting;

/* A transform feedback buffer (section 4.4.2.1). */
typedef struct FeedbackBuffer {
    Setting stride;
    int implicit_stride; /* where its last output ends */
    int alignment;       /* the bytes of its widest component; 0 while it captures nothing */
} FeedbackBuffer;

typedef struct Modes {
    Setting invocations;
    Setting vertices; /* also max_vertices */
    Setting primitives;
    Setting local_size[3];
    Setting local_size_id[3];
    Setting tile_shading_rate[3]; /* GL_QCOM_tile_shading */
    Setting view_count;           /* GL_OVR_multiview */
    Primitive input_primitive;
    Primitive output_primitive;
    Spacing spacing;
    Winding winding;
    DepthLayout depth;
    StencilLayout stencil;
    Interlock interlock;
    DerivativeGroup derivative_group;
    uint32_t blend_equations; /* a bit for each */
    bool derivative_group_is_nv;
    bool point_mode;
    bool frag_coord_is_redeclared;
    bool origin_upper_left;
    bool pixel_center_integer;
    bool depth_replacing; /* gl_FragDepth is written */
    bool stencil_replacing;
    bool early_fragment_tests;
    bool early_and_late_fragment_tests;
    bool post_depth_coverage;
    bool override_coverage;
    bool non_coherent_color_reads;
    bool non_coherent_depth_reads;
    bool non_coherent_stencil_reads;
    bool non_coherent_tile_reads; /* GL_QCOM_tile_shading */
    bool quad_derivatives;
    bool full_quads;
    bool primitive_culling;
    bool geometry_passthrough;
    bool multiple_streams;
    bool transform_feedback;
    bool buffer_references;
    FeedbackBuffer feedback_buffers[FEEDBACK_BUFFER_COUNT];
    struct Variable *opacity_micromap_mode; /* gl_EnableOpacityMicromapEXT, if it is redeclared */
} Modes;

static inline bool has_workgroup_size(const Modes *modes)
{
    for (size_t i = 0; i < COUNT_OF(modes->local_size); i++)
        if (modes->local_size[i].is_set || modes->local_size_id[i].is_set)
            return true;
    return false;
}

static inline int local_size(const Modes *modes, int axis)
{
    return modes->local_size[axis].is_set ? modes->local_size[axis].value : 1;
}

/* Gives a setting its value. False, with no change, if it already has another. */
bool settle(Setting *setting, int value);

/* The vertices of one primitive; 0 for strips and patches. */
int primitive_vertex_count(Primitive primitive);

/* The spellings of the layout qualifiers; "none" for none. */
const char *primitive_name(Primitive primitive);
const char *spacing_name(Spacing spacing);
const char *winding_name(Winding winding);
const char *depth_layout_name(DepthLayout depth);
const char *interlock_name(Interlock interlock);
const char *blend_equation_name(int equation);

#endif
