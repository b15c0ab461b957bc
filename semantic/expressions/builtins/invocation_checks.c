/* Checks of the functions that steer an invocation (8.13, 8.16) or interpolate its inputs (8.14.2). */
#include "semantic/expressions/builtins/checks.h"

#include "support/messages/builtin_calls.h"

static void check_in_main(BuiltinCall *call, const char *what)
{
    if (!call->sema->in_entry_point)
        refuse(call, ERROR_CALL_OUTSIDE_MAIN, what);
    else if (call->sema->after_entry_point_return)
        refuse(call, ERROR_CALL_AFTER_RETURN, what);
}

static void check_unconditional(BuiltinCall *call, const char *what)
{
    if (call->sema->control_flow_depth > 0)
        refuse(call, ERROR_CALL_IN_FLOW_CONTROL, what);
}

void check_barrier(BuiltinCall *call)
{
    if (!in_stages(call->sema->language, IN_TESSELLATION_CONTROL))
        return;
    check_unconditional(call, "tessellation control barrier");
    check_in_main(call, "tessellation control barrier");
}

/* GL_ARB_fragment_shader_interlock: one critical section, which every invocation passes through. */
void check_interlock(BuiltinCall *call)
{
    Modes *modes = &call->sema->unit->modes;
    bool begins = call->function->op == OP_BEGIN_INVOCATION_INTERLOCK_ARB;
    bool *has_been_called = begins ? &call->sema->has_begun_interlock : &call->sema->has_ended_interlock;
    check_in_main(call, call->name);
    check_unconditional(call, call->name);
    if (*has_been_called)
        refuse(call, ERROR_CALL_REPEATED, call->name);
    if (begins ? call->sema->has_ended_interlock : !call->sema->has_begun_interlock)
        refuse(call, ERROR_INTERLOCK_ORDER);
    *has_been_called = true;
    if (begins && modes->interlock == INTERLOCK_NONE)
        modes->interlock = INTERLOCK_PIXEL_ORDERED;
}

void check_stream(BuiltinCall *call)
{
    if (call->sema->language->version == 150)
        need_feature(call, FEATURE_STREAM_FUNCTIONS);
    require_constant_operand(call, call->arguments[0], "stream");
    call->sema->unit->modes.multiple_streams = true;
}

static bool selects_component(const Node *node)
{
    return node->kind == NODE_SWIZZLE || (node->op != OP_MEMBER && is_vector(node->left->type));
}

/* An interpolant is an input or a part of one. Components came in GLSL 4.40; ESSL has no struct members. */
void check_interpolant(BuiltinCall *call)
{
    const Language *language = call->sema->language;
    const Node *node = call->arguments[0];
    while (node->kind == NODE_SWIZZLE || (node->kind == NODE_BINARY && is_selector(node->op))) {
        if (selects_component(node) && !version_at_least(language, NEVER, 440)) {
            refuse(call, ERROR_NOT_AN_INTERPOLANT, call->name);
            return;
        }
        if (node->op == OP_MEMBER && node->left->type->basic == BASIC_STRUCT && is_es(language)) {
            refuse(call, ERROR_INTERPOLANT_IN_STRUCT, call->name);
            return;
        }
        node = node->kind == NODE_SWIZZLE ? node->operand : node->left;
    }
    if (node->qualifier->storage != STORAGE_INPUT)
        refuse(call, ERROR_NOT_AN_INTERPOLANT, call->name);
}

void check_explicit_vertex(BuiltinCall *call)
{
    const Node *vertex = call->arguments[1];
    if (!(call->arguments[0]->qualifier->flags & QUALIFIER_EXPLICIT_INTERPOLATION))
        refuse(call, ERROR_INTERPOLANT_NOT_EXPLICIT);
    else if (require_known(call, vertex, "vertex index") && vertex->cells->u > 2)
        refuse(call, ERROR_VERTEX_INDEX_RANGE);
}

void check_format_string(BuiltinCall *call)
{
    bool may_be_bare = call->function->op == OP_ABORT_EXT;
    if (call->count ? argument_type(call, 0)->basic != BASIC_STRING : !may_be_bare)
        refuse(call, ERROR_FORMAT_NOT_A_STRING, call->name);
}

/* GL_EXT_abort: the values become the members of a struct. */
void check_abort_values(BuiltinCall *call)
{
    for (uint32_t i = 1; i < call->count; i++) {
        const Type *type = argument_type(call, i);
        if (type->basic == BASIC_STRING)
            refuse(call, ERROR_ABORT_VALUE, "a string, only the message may be a string");
        else if (type_contains(type, is_opaque))
            refuse(call, ERROR_ABORT_VALUE, "an opaque type");
        else if (type_contains(type, is_unsized_array))
            refuse(call, ERROR_ABORT_VALUE, "a run-time sized array");
        else if (type->basic == BASIC_VOID || type->basic == BASIC_FUNCTION)
            refuse(call, ERROR_ABORT_VALUE, "void or a function");
    }
}
