/* Layout qualifiers that are about a whole stage (sections 4.4.1 and 4.4.2), and the modes they set. */
#include "semantic/builtins/variables.h"
#include "semantic/layout/internal.h"
#include "semantic/types/types.h"

enum { STORAGE_ANY = STORAGE_COUNT };

static const struct {
    char name[40];
    uint8_t storage;
    uint8_t turn;
} mode_rows[MODE_COUNT] = {
#define MODE(enumerator, name, storage, turn) {name, STORAGE_##storage, turn},
#include "semantic/layout/modes.def"
#undef MODE
};

static const char *mode_name(const Sema *sema, ModeId id, int value)
{
    switch (id) {
    case MODE_VERTICES:
        return sema->language->stage == STAGE_TESSELLATION_CONTROL ? "vertices" : "max_vertices";
    case MODE_PRIMITIVE: return primitive_name(value);
    case MODE_SPACING: return spacing_name(value);
    case MODE_WINDING: return winding_name(value);
    case MODE_INTERLOCK: return interlock_name(value);
    default: return mode_rows[id].name;
    }
}

static void report_not_standalone(Sema *sema, Location location, ModeId id, int value)
{
    /* Imitates SIZE_ONE_IS_NONE. */
    if (value == 1 && (id == MODE_LOCAL_SIZE_X || id == MODE_LOCAL_SIZE_Y || id == MODE_LOCAL_SIZE_Z))
        return;
    if (id == MODE_PRIMITIVE_CULLING)
        report(sema, location, ERROR_PRIMITIVE_CULLING_NOT_STANDALONE);
    else
        report(sema, location, ERROR_LAYOUT_NOT_STANDALONE, mode_name(sema, id, value));
}

void check_no_stage_layout(Sema *sema, Location location, const Specifier *specifier)
{
    for (int turn = 1; specifier->stage_layout && turn <= MODE_COUNT; turn++)
        for (ModeId id = 0; id < MODE_COUNT; id++)
            if (mode_rows[id].turn == turn && has_mode(specifier, id))
                report_not_standalone(sema, location, id, mode_value(specifier, id));
}

FragmentLayout fragment_layout(const Specifier *specifier)
{
    return (FragmentLayout){
        .origin_upper_left = has_mode(specifier, MODE_ORIGIN_UPPER_LEFT),
        .pixel_center_integer = has_mode(specifier, MODE_PIXEL_CENTER_INTEGER),
        .override_coverage = has_mode(specifier, MODE_OVERRIDE_COVERAGE),
        .depth = mode_value(specifier, MODE_DEPTH),
        .stencil = mode_value(specifier, MODE_STENCIL),
    };
}

void check_fragment_layout_owner(Sema *sema, Location location, const Name *name, const Specifier *specifier)
{
    FragmentLayout layout = fragment_layout(specifier);
    if ((layout.origin_upper_left || layout.pixel_center_integer) && !name_is(name, "gl_FragCoord"))
        report(sema, location, ERROR_ORIGIN_WITHOUT_FRAG_COORD);
    if (layout.depth && !name_is(name, "gl_FragDepth"))
        report(sema, location, ERROR_DEPTH_LAYOUT_MISPLACED, "gl_FragDepth");
    if (layout.stencil && !name_is(name, "gl_FragStencilRefARB"))
        report(sema, location, ERROR_DEPTH_LAYOUT_MISPLACED, "gl_FragStencilRefARB");
}

bool has_fragment_layout(const Specifier *specifier)
{
    FragmentLayout layout = fragment_layout(specifier);
    return layout.origin_upper_left || layout.pixel_center_integer || layout.depth || layout.stencil;
}

void declare_quad_modes(Sema *sema, Location location, const Qualifier *qualifier)
{
    bool is_input = qualifier->storage == STORAGE_INPUT;
    if (has_layout(qualifier, LAYOUT_FULL_QUADS)) {
        if (!is_input)
            report(sema, location, ERROR_LAYOUT_ONLY_ON_INPUT, "full_quads ");
        sema->unit->modes.full_quads = true;
    }
    if (has_layout(qualifier, LAYOUT_QUAD_DERIVATIVES)) {
        if (!is_input)
            report(sema, location, ERROR_LAYOUT_ONLY_ON_INPUT, "quad_derivatives");
        sema->unit->modes.quad_derivatives = true;
    }
}

/* One layout qualifier of a `layout(...) in;`. */
typedef struct Declared {
    Location location;
    Storage storage;
    const char *name;
    int value;
} Declared;

static void declare_setting(Sema *sema, Declared declared, Setting *setting, const char *what)
{
    if (!settle(setting, declared.value))
        report(sema, declared.location, ERROR_MODE_CHANGED, declared.name, what);
}

/* The value that an enumerated mode has after the declaration, where 0 is none. */
static int choose(Sema *sema, Declared declared, int current, const char *what)
{
    Setting setting = {current != 0, current};
    declare_setting(sema, declared, &setting, what);
    return setting.value;
}

static void declare_input_primitive(Sema *sema, Declared declared)
{
    Modes *modes = &sema->unit->modes;
    Primitive primitive = declared.value;
    if (primitive == PRIMITIVE_LINE_STRIP || primitive == PRIMITIVE_TRIANGLE_STRIP ||
        sema->language->stage == STAGE_MESH) {
        report(sema, declared.location, ERROR_NOT_AN_INPUT_PRIMITIVE, declared.name);
        return;
    }
    modes->input_primitive = choose(sema, declared, modes->input_primitive, "input primitive");
    if (modes->input_primitive == primitive && sema->language->stage == STAGE_GEOMETRY)
        check_io_array_sizes(sema, declared.location);
}

static void declare_output_primitive(Sema *sema, Declared declared)
{
    Modes *modes = &sema->unit->modes;
    Primitive primitive = declared.value;
    if (primitive == PRIMITIVE_POINTS || primitive == PRIMITIVE_LINE_STRIP ||
        primitive == PRIMITIVE_TRIANGLE_STRIP || sema->language->stage == STAGE_MESH)
        modes->output_primitive = choose(sema, declared, modes->output_primitive, "output primitive");
    else
        report(sema, declared.location, ERROR_MODE_NOT_FOR_OUTPUT, declared.name);
}

static void declare_primitive(Sema *sema, Declared declared)
{
    if (declared.storage == STORAGE_INPUT)
        declare_input_primitive(sema, declared);
    else if (declared.storage == STORAGE_OUTPUT)
        declare_output_primitive(sema, declared);
    else
        report(sema, declared.location, ERROR_PRIMITIVE_OF_OTHER_STORAGE, declared.name,
               storage_name(declared.storage));
}

static void check_local_size(Sema *sema, Location location, int axis, int size)
{
    if (sema->language->stage == STAGE_COMPUTE) {
        if (size > limit(sema, LIMIT_MAX_COMPUTE_WORK_GROUP_SIZE_X + axis))
            report_limit(sema, location, LIMIT_MAX_COMPUTE_WORK_GROUP_SIZE_X + axis,
                         ERROR_COMPUTE_LOCAL_SIZE_TOO_LARGE);
        return;
    }
    bool is_mesh = sema->language->stage == STAGE_MESH;
    bool is_ext = uses_mesh_ext(sema);
    Limit first = is_mesh
                      ? (is_ext ? LIMIT_MAX_MESH_WORK_GROUP_SIZE_X_EXT : LIMIT_MAX_MESH_WORK_GROUP_SIZE_X_NV)
                      : (is_ext ? LIMIT_MAX_TASK_WORK_GROUP_SIZE_X_EXT : LIMIT_MAX_TASK_WORK_GROUP_SIZE_X_NV);
    if (size > limit(sema, first + axis))
        report_limit(sema, location, first + axis, ERROR_MESH_LOCAL_SIZE_TOO_LARGE, is_mesh ? "Mesh" : "Task",
                     is_ext ? "EXT" : "NV");
}

static void declare_local_size(Sema *sema, Declared declared, int axis)
{
    if (!settle(&sema->unit->modes.local_size[axis], declared.value)) {
        report(sema, declared.location, ERROR_MODE_CHANGED, declared.name, "size");
        return;
    }
    check_local_size(sema, declared.location, axis, declared.value);
    update_work_group_size(sema);
}

static void declare_local_size_id(Sema *sema, Declared declared, int axis)
{
    declared.name = "local_size";
    declare_setting(sema, declared, &sema->unit->modes.local_size_id[axis], "size");
    update_work_group_size(sema);
}

static void declare_derivative_group(Sema *sema, Declared declared, DerivativeGroup group)
{
    Modes *modes = &sema->unit->modes;
    if (modes->derivative_group != DERIVATIVES_NONE && modes->derivative_group != group) {
        report(sema, declared.location, ERROR_TWO_DERIVATIVE_GROUPS);
        return;
    }
    modes->derivative_group = group;
    modes->derivative_group_is_nv = declared.value == BY_NV;
}

static void declare_mode(Sema *sema, ModeId id, Declared declared)
{
    Modes *modes = &sema->unit->modes;
    switch (id) {
    case MODE_VERTICES:
        declare_setting(sema, declared, &modes->vertices, "layout value");
        if (sema->language->stage == STAGE_TESSELLATION_CONTROL)
            check_io_array_sizes(sema, declared.location);
        break;
    case MODE_PRIMITIVES: declare_setting(sema, declared, &modes->primitives, "layout value"); break;
    case MODE_INVOCATIONS: declare_setting(sema, declared, &modes->invocations, "layout value"); break;
    case MODE_PRIMITIVE: declare_primitive(sema, declared); break;
    case MODE_SPACING: modes->spacing = choose(sema, declared, modes->spacing, "vertex spacing"); break;
    case MODE_WINDING: modes->winding = choose(sema, declared, modes->winding, "vertex order"); break;
    case MODE_POINT_MODE: modes->point_mode = true; break;
    case MODE_LOCAL_SIZE_X: declare_local_size(sema, declared, 0); break;
    case MODE_LOCAL_SIZE_Y: declare_local_size(sema, declared, 1); break;
    case MODE_LOCAL_SIZE_Z: declare_local_size(sema, declared, 2); break;
    case MODE_LOCAL_SIZE_X_ID: declare_local_size_id(sema, declared, 0); break;
    case MODE_LOCAL_SIZE_Y_ID: declare_local_size_id(sema, declared, 1); break;
    case MODE_LOCAL_SIZE_Z_ID: declare_local_size_id(sema, declared, 2); break;
    case MODE_EARLY_TESTS: modes->early_fragment_tests = true; break;
    case MODE_EARLY_AND_LATE_TESTS: modes->early_and_late_fragment_tests = true; break;
    case MODE_POST_DEPTH_COVERAGE: modes->post_depth_coverage = true; break;
    case MODE_NON_COHERENT_COLOR: modes->non_coherent_color_reads = true; break;
    case MODE_NON_COHERENT_DEPTH: modes->non_coherent_depth_reads = true; break;
    case MODE_NON_COHERENT_STENCIL: modes->non_coherent_stencil_reads = true; break;
    case MODE_NON_COHERENT_TILE: modes->non_coherent_tile_reads = true; break;
    case MODE_VIEW_COUNT: modes->view_count = (Setting){true, declared.value}; break;
    case MODE_INTERLOCK:
        modes->interlock = choose(sema, declared, modes->interlock, "fragment shader interlock ordering");
        break;
    case MODE_DERIVATIVE_QUADS: declare_derivative_group(sema, declared, DERIVATIVES_QUADS); break;
    case MODE_DERIVATIVE_LINEAR: declare_derivative_group(sema, declared, DERIVATIVES_LINEAR); break;
    case MODE_TILE_RATE_X:
    case MODE_TILE_RATE_Y:
    case MODE_TILE_RATE_Z:
        declare_setting(sema, declared, &modes->tile_shading_rate[id - MODE_TILE_RATE_X], "size");
        break;
    default: break;
    }
}

/* Whether the mode takes effect: the counts do even with the wrong storage. */
static bool check_mode_storage(Sema *sema, ModeId id, Declared declared)
{
    int wanted = mode_rows[id].storage;
    if (wanted == STORAGE_ANY || wanted == (int)declared.storage)
        return true;
    const char *name = id == MODE_POST_DEPTH_COVERAGE ? "post_coverage_coverage" : declared.name; /* sic */
    report(sema, declared.location, ERROR_MODE_OF_OTHER_STORAGE, name, storage_name(wanted));
    return id == MODE_VERTICES || id == MODE_PRIMITIVES || id == MODE_INVOCATIONS;
}

static void declare_primitive_culling(Sema *sema, const Specifier *specifier)
{
    if (specifier->qualifier.storage == STORAGE_TEMPORARY)
        sema->unit->modes.primitive_culling = true;
    else
        report(sema, specifier->location, ERROR_PRIMITIVE_CULLING_WITH_STORAGE);
}

bool declare_modes(Sema *sema, const Specifier *specifier)
{
    for (ModeId id = 0; id < MODE_COUNT; id++) {
        if (!has_mode(specifier, id))
            continue;
        if (id == MODE_PRIMITIVE_CULLING) {
            declare_primitive_culling(sema, specifier);
            return false;
        }
        int value = mode_value(specifier, id);
        Declared declared = {specifier->location, specifier->qualifier.storage, mode_name(sema, id, value),
                             value};
        if (check_mode_storage(sema, id, declared))
            declare_mode(sema, id, declared);
    }
    return true;
}

/* A size that specialization may change counts as one that suits any derivative group. */
static unsigned size_for_derivatives(const Modes *modes, int axis)
{
    return modes->local_size_id[axis].is_set ? 4 : (unsigned)local_size(modes, axis);
}

static void check_derivative_group(Sema *sema, Location location)
{
    const Modes *modes = &sema->unit->modes;
    unsigned x = size_for_derivatives(modes, 0);
    unsigned y = size_for_derivatives(modes, 1);
    unsigned z = size_for_derivatives(modes, 2);
    if (modes->derivative_group == DERIVATIVES_QUADS && (x % 2 || y % 2))
        report(sema, location, ERROR_QUADS_OF_ODD_SIZE);
    if (modes->derivative_group == DERIVATIVES_LINEAR && x * y * z % 4)
        report(sema, location, ERROR_LINEAR_GROUP_SIZE);
    if (!sema->layouts->names_derivative_group &&
        sema->language->requested[GL_KHR_compute_shader_derivatives])
        report(sema, location, ERROR_NO_DERIVATIVE_GROUP);
}

/* GL_NV_geometry_shader_passthrough: the output is the input, unless it is declared. */
static void complete_passthrough(Modes *modes)
{
    Primitive input = modes->input_primitive;
    if (input != PRIMITIVE_POINTS && input != PRIMITIVE_LINES && input != PRIMITIVE_TRIANGLES)
        return;
    if (modes->output_primitive == PRIMITIVE_NONE)
        modes->output_primitive = input == PRIMITIVE_POINTS  ? input
                                  : input == PRIMITIVE_LINES ? PRIMITIVE_LINE_STRIP
                                                             : PRIMITIVE_TRIANGLE_STRIP;
    settle(&modes->vertices, primitive_vertex_count(input));
}

void layouts_finish(Sema *sema)
{
    check_derivative_group(sema, *sema->reading_at);
    if (sema->language->stage == STAGE_GEOMETRY &&
        extension_is_on(sema->language, GL_NV_geometry_shader_passthrough))
        complete_passthrough(&sema->unit->modes);
    check_blocks_are_sound(sema);
}
