/* The range of each layout qualifier's value. */
#include "semantic/layout/internal.h"

static bool check_below(Sema *sema, const Assignment *assignment, int end)
{
    if (assignment->value >= end)
        report(sema, assignment->location, ERROR_LAYOUT_TOO_LARGE, assignment->name, assignment->name);
    return assignment->value < end;
}

static bool check_internal_maximum(Sema *sema, const Assignment *assignment, int end)
{
    const char *quantity = assignment->name + strlen("xfb_");
    if (assignment->value >= end)
        report(sema, assignment->location, ERROR_LAYOUT_ABOVE_INTERNAL_MAXIMUM, assignment->name, quantity,
               end - 1);
    return assignment->value < end;
}

static bool check_power_of_two(Sema *sema, const Assignment *assignment)
{
    bool is_power = assignment->value > 0 && (assignment->value & (assignment->value - 1)) == 0;
    if (!is_power)
        report(sema, assignment->location, ERROR_LAYOUT_NOT_POWER_OF_TWO, assignment->name);
    return is_power;
}

static bool check_positive(Sema *sema, const Assignment *assignment)
{
    if (assignment->value == 0)
        report(sema, assignment->location, ERROR_LAYOUT_BELOW_ONE, assignment->name);
    return assignment->value > 0;
}

static void check_known(Sema *sema, const Assignment *assignment, const char *name)
{
    if (!assignment->is_known)
        report(sema, assignment->location, ERROR_LAYOUT_NEEDS_LITERAL, name);
}

/* Section 4.4.2.1: any use of these puts the shader in capturing mode. */
static bool check_feedback_value(Sema *sema, LayoutId id, const Assignment *assignment)
{
    sema->unit->modes.transform_feedback = true;
    if (id == LAYOUT_XFB_OFFSET)
        return check_internal_maximum(sema, assignment, XFB_OFFSET_END);
    if (id == LAYOUT_XFB_STRIDE) {
        int components = limit(sema, LIMIT_MAX_TRANSFORM_FEEDBACK_INTERLEAVED_COMPONENTS);
        if (assignment->value > (int64_t)4 * components)
            report_limit(sema, assignment->location, LIMIT_MAX_TRANSFORM_FEEDBACK_INTERLEAVED_COMPONENTS,
                         ERROR_XFB_STRIDE_ABOVE_LIMIT, components);
        return check_internal_maximum(sema, assignment, XFB_STRIDE_END);
    }
    if (strcmp(assignment->name, "xfb_buffer") != 0)
        return true;
    int buffers = limit(sema, LIMIT_MAX_TRANSFORM_FEEDBACK_BUFFERS);
    if (assignment->value >= buffers)
        report_limit(sema, assignment->location, LIMIT_MAX_TRANSFORM_FEEDBACK_BUFFERS,
                     ERROR_XFB_BUFFER_ABOVE_LIMIT, buffers);
    return check_internal_maximum(sema, assignment, FEEDBACK_BUFFER_COUNT);
}

static bool check_set(Sema *sema, const Assignment *assignment)
{
    bool fits = sema->options->relax_set_binding_limits || check_below(sema, assignment, SET_END);
    if (assignment->value != 0)
        require_feature(sema, assignment->location, FEATURE_DESCRIPTOR_SET);
    return fits;
}

static void claim_constant_id(Sema *sema, const Assignment *assignment)
{
    void **slot = map_slot_number(sema->arena, &sema->layouts->constant_ids, (uint64_t)assignment->value + 1);
    const Location *earlier = *slot;
    if (!earlier) {
        *slot = COPY(sema->arena, Location, &assignment->location);
        return;
    }
    report(sema, assignment->location, ERROR_CONSTANT_ID_REUSED);
    if (log_wants_notes(&sema->unit->log))
        log_note(&sema->unit->log, *earlier, NOTE_EARLIER_CLAIM);
}

static bool check_range(Sema *sema, LayoutId id, Assignment *assignment)
{
    switch (id) {
    case LAYOUT_LOCATION: return check_below(sema, assignment, LOCATION_END);
    case LAYOUT_COMPONENT: return check_below(sema, assignment, COMPONENTS_OF_A_LOCATION);
    case LAYOUT_SET: return check_set(sema, assignment);
    case LAYOUT_BINDING:
        return sema->options->relax_set_binding_limits || check_below(sema, assignment, BINDING_END);
    case LAYOUT_ALIGN:
    case LAYOUT_BUFFER_REFERENCE_ALIGN:
    case LAYOUT_DESCRIPTOR_STRIDE: return check_power_of_two(sema, assignment);
    case LAYOUT_XFB_BUFFER:
    case LAYOUT_XFB_OFFSET:
    case LAYOUT_XFB_STRIDE: return check_feedback_value(sema, id, assignment);
    case LAYOUT_CONSTANT_ID: claim_constant_id(sema, assignment); return true;
    case LAYOUT_STREAM: sema->unit->modes.multiple_streams |= assignment->value > 0; return true;
    case LAYOUT_INDEX:
        if (assignment->value > 1) {
            report(sema, assignment->location, ERROR_INDEX_VALUE);
            assignment->value = 0;
        }
        return true;
    case LAYOUT_BANK:
        if (assignment->value >= BANK_END)
            report(sema, assignment->location, ERROR_BANK_OUT_OF_RANGE);
        return assignment->value < BANK_END;
    default: return true;
    }
}

bool check_layout_value(Sema *sema, LayoutId id, Assignment *assignment)
{
    bool fits = check_range(sema, id, assignment);
    if (id != LAYOUT_HEAP_OFFSET && id != LAYOUT_DESCRIPTOR_STRIDE)
        check_known(sema, assignment, assignment->name);
    return fits;
}

static void check_at_most(Sema *sema, const Assignment *assignment, Limit most)
{
    if (assignment->value > limit(sema, most))
        report_limit(sema, assignment->location, most, ERROR_LAYOUT_ABOVE_LIMIT, assignment->name,
                     limit_name(most));
}

static bool check_vertices(Sema *sema, const Assignment *assignment)
{
    if (sema->language->stage == STAGE_GEOMETRY) {
        check_at_most(sema, assignment, LIMIT_MAX_GEOMETRY_OUTPUT_VERTICES);
    } else if (sema->language->stage == STAGE_MESH) {
        check_at_most(sema, assignment,
                      uses_mesh_ext(sema) ? LIMIT_MAX_MESH_OUTPUT_VERTICES_EXT
                                          : LIMIT_MAX_MESH_OUTPUT_VERTICES_NV);
    } else if (assignment->value == 0) {
        report(sema, assignment->location, ERROR_NO_VERTICES);
        return false;
    }
    return true;
}

bool check_mode_value(Sema *sema, ModeId id, const Assignment *assignment)
{
    bool fits = true;
    switch (id) {
    case MODE_LOCAL_SIZE_X:
    case MODE_LOCAL_SIZE_Y:
    case MODE_LOCAL_SIZE_Z:
        check_known(sema, assignment, "local_size");
        return strlen(assignment->name) != strlen("local_size_x") || check_positive(sema, assignment);
    case MODE_LOCAL_SIZE_X_ID:
    case MODE_LOCAL_SIZE_Y_ID:
    case MODE_LOCAL_SIZE_Z_ID: check_known(sema, assignment, "local_size"); return true;
    case MODE_TILE_RATE_X:
    case MODE_TILE_RATE_Y:
    case MODE_TILE_RATE_Z:
        check_known(sema, assignment, "shading_rate_*QCOM");
        fits = strlen(assignment->name) != strlen("shading_rate_xqcom") || check_positive(sema, assignment);
        if (fits && (strcmp(assignment->name, "shading_rate_xqcom") == 0 || id == MODE_TILE_RATE_Y))
            check_power_of_two(sema, assignment);
        return fits;
    case MODE_VERTICES: fits = check_vertices(sema, assignment); break;
    case MODE_PRIMITIVES:
        check_at_most(sema, assignment,
                      uses_mesh_ext(sema) ? LIMIT_MAX_MESH_OUTPUT_PRIMITIVES_EXT
                                          : LIMIT_MAX_MESH_OUTPUT_PRIMITIVES_NV);
        break;
    case MODE_INVOCATIONS: fits = check_positive(sema, assignment); break;
    default: break;
    }
    check_known(sema, assignment, assignment->name);
    return fits;
}
