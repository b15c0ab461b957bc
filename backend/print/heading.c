/* The lines of the -i dump that come before the tree. */
#include "backend/print/heading.h"

static int value_or_unset(Setting setting)
{
    return setting.is_set ? setting.value : -1;
}

static void print_if(Buffer *out, bool condition, const char *line)
{
    if (condition)
        buffer_format(out, "%s\n", line);
}

static void print_tessellation_evaluation(Buffer *out, const Modes *modes)
{
    buffer_format(out, "input primitive = %s\nvertex spacing = %s\ntriangle order = %s\n",
                  primitive_name(modes->input_primitive), spacing_name(modes->spacing),
                  winding_name(modes->winding));
    print_if(out, modes->point_mode, "using point mode");
}

static void print_geometry(Buffer *out, const Modes *modes)
{
    buffer_format(out, "invocations = %d\nmax_vertices = %d\ninput primitive = %s\noutput primitive = %s\n",
                  value_or_unset(modes->invocations), value_or_unset(modes->vertices),
                  primitive_name(modes->input_primitive), primitive_name(modes->output_primitive));
}

static void print_fragment(Buffer *out, const Modes *modes)
{
    print_if(out, modes->pixel_center_integer, "gl_FragCoord pixel center is integer");
    print_if(out, modes->origin_upper_left, "gl_FragCoord origin is upper left");
    print_if(out, modes->early_fragment_tests, "using early_fragment_tests");
    print_if(out, modes->post_depth_coverage, "using post_depth_coverage");
    print_if(out, modes->non_coherent_color_reads, "using non_coherent_color_attachment_readEXT");
    print_if(out, modes->non_coherent_depth_reads, "using non_coherent_depth_attachment_readEXT");
    print_if(out, modes->non_coherent_stencil_reads, "using non_coherent_stencil_attachment_readEXT");
    print_if(out, modes->non_coherent_tile_reads, "using non_coherent_attachment_readQCOM");
    if (modes->depth)
        buffer_format(out, "using %s\n", depth_layout_name(modes->depth));
    if (modes->blend_equations) {
        buffer_add(out, "using");
        for (int equation = 0; equation < BLEND_EQUATION_COUNT; equation++)
            if (modes->blend_equations >> equation & 1)
                buffer_format(out, " %s", blend_equation_name(equation));
        buffer_add_character(out, '\n');
    }
    if (modes->interlock)
        buffer_format(out, "interlock ordering = %s\n", interlock_name(modes->interlock));
}

static bool any_is_set(const Setting axes[3])
{
    return axes[0].is_set || axes[1].is_set || axes[2].is_set;
}

static void print_workgroup(Buffer *out, const Modes *modes)
{
    const Setting *id = modes->local_size_id;
    const Setting *rate = modes->tile_shading_rate;
    buffer_format(out, "local_size = (%d, %d, %d)\n", local_size(modes, 0), local_size(modes, 1),
                  local_size(modes, 2));
    if (any_is_set(id))
        buffer_format(out, "local_size ids = (%d, %d, %d)\n", value_or_unset(id[0]), value_or_unset(id[1]),
                      value_or_unset(id[2]));
    int shown[3]; /* Imitates RATE_ONE. */
    for (int axis = 0; axis < 3; axis++)
        shown[axis] = rate[axis].value == 1 ? 0 : rate[axis].value;
    if (shown[0] || shown[1] || shown[2])
        buffer_format(out, "shading_rateQCOM = (%d, %d, %d)\n", shown[0], shown[1], shown[2]);
}

static void print_mesh(Buffer *out, const Modes *modes)
{
    buffer_format(out, "max_vertices = %d\nmax_primitives = %d\noutput primitive = %s\n",
                  value_or_unset(modes->vertices), value_or_unset(modes->primitives),
                  primitive_name(modes->output_primitive));
    print_workgroup(out, modes);
}

void print_heading(Buffer *out, const Unit *unit)
{
    const Modes *modes = &unit->modes;
    buffer_format(out, "Shader version: %d\n", unit->language.version);
    for (int extension = NO_EXTENSION + 1; extension < EXTENSION_COUNT; extension++)
        if (unit->language.requested[extension])
            buffer_format(out, "Requested %s\n", extension_name(extension));
    print_if(out, modes->transform_feedback, "in xfb mode");
    print_if(out, unit->directives.subgroup_uniform_control_flow, "subgroup_uniform_control_flow");
    print_if(out, unit->directives.maximally_reconverges, "maximally_reconverges");
    switch (unit->language.stage) {
    case STAGE_TESSELLATION_CONTROL:
        buffer_format(out, "vertices = %d\n", value_or_unset(modes->vertices));
        break;
    case STAGE_TESSELLATION_EVALUATION: print_tessellation_evaluation(out, modes); break;
    case STAGE_GEOMETRY: print_geometry(out, modes); break;
    case STAGE_FRAGMENT: print_fragment(out, modes); break;
    case STAGE_MESH: print_mesh(out, modes); break;
    case STAGE_COMPUTE:
    case STAGE_TASK: print_workgroup(out, modes); break;
    default: break;
    }
}
