/* Calls as the grammar gathers them, and the passing of arguments to a function (section 6.1.1). */
#include "semantic/builtins/functions.h"
#include "semantic/expressions/internal.h"
#include "semantic/indexing.h"
#include "semantic/names.h"
#include "semantic/subroutines.h"
#include "semantic/types/lifting.h"
#include "semantic/types/types.h"

typedef enum CalleeKind {
    CALLEE_FUNCTION,
    CALLEE_CONSTRUCTOR,
    CALLEE_NONUNIFORM,
    CALLEE_LENGTH,
    CALLEE_SUBROUTINE
} CalleeKind;

struct PendingCall {
    CalleeKind kind;
    union {
        Name *name;
        const Type *type;
        Node *method, *subroutine;
    };
    Nodes arguments;
    Node *first_arguments[4]; /* where `arguments` begin */
    uint32_t mention;         /* of the name, in the index */
    Location list_location;   /* for messages about arguments: the last comma, or the only argument */
};

static PendingCall *new_call(Sema *sema, CalleeKind kind)
{
    PendingCall *call = arena_allocate_raw(sema->scratch, sizeof *call);
    call->kind = kind;
    call->list_location = NO_LOCATION;
    call->arguments = (Nodes){call->first_arguments, 0, COUNT_OF(call->first_arguments)};
    return call;
}

PendingCall *sema_call_of_type(Sema *sema, Specifier *type)
{
    PendingCall *call = new_call(sema, CALLEE_CONSTRUCTOR);
    call->type = constructed_type(sema, type);
    return call;
}

PendingCall *sema_call_of_expression(Sema *sema, Node *callee)
{
    PendingCall *call = new_call(sema, callee->kind == NODE_METHOD ? CALLEE_LENGTH : CALLEE_FUNCTION);
    if (callee->kind == NODE_METHOD) {
        call->method = callee;
    } else if (callee->type->basic == BASIC_SUBROUTINE && !is_array(callee->type)) {
        call->kind = CALLEE_SUBROUTINE;
        call->subroutine = callee;
    } else if (callee->kind == NODE_VARIABLE) {
        call->name = callee->variable->name;
        call->mention = UNLIKELY(sema->index) ? sema->index->latest_claim : 0;
        check_reserved_name(sema, callee->location, call->name);
    } else {
        report(sema, callee->location, ERROR_NOT_CALLABLE);
        call->name = sema->empty_name;
        call->mention = 0;
    }
    return call;
}

PendingCall *sema_call_of_nonuniform(Sema *sema, Specifier *qualifier)
{
    (void)qualifier;
    return new_call(sema, CALLEE_NONUNIFORM);
}

PendingCall *sema_argument(Sema *sema, PendingCall *call, Location location, Node *argument)
{
    call->list_location = location ? location : argument->location;
    VECTOR_PUSH(sema->scratch, call->arguments, argument);
    if (has_relaxed_rules(sema) && call->kind == CALLEE_FUNCTION)
        lift_argument(sema, &call->arguments);
    if (UNLIKELY(sema->index) && sema->options->cursor && call->kind == CALLEE_FUNCTION)
        *map_slot(sema->arena, &sema->index->open_calls, call->name) = &call->arguments;
    return call;
}

/* Converting arguments. */

static bool needs_conversion(const Variable *parameter, const Node *argument)
{
    const Type *type = parameter->type;
    if (!is_generic(type))
        return type->basic != argument->type->basic;
    /* Imitates GENERIC_OUTPUT. */
    return is_output_parameter(parameter->qualifier) && !is_cooperative_matrix(type);
}

/* Imitates DEFAULT_ARGUMENT. */
static void add_default_arguments(Sema *sema, const Function *function, Nodes *arguments)
{
    while (arguments->count < function->parameters.count) {
        const Variable *parameter = function->parameters.items[arguments->count];
        VECTOR_PUSH(sema->arena, *arguments, int_node(sema->arena, NO_LOCATION, (int)parameter->value->i));
    }
}

/* Returns whether an output is left to convert. */
static bool convert_inputs(Sema *sema, const Function *function, Nodes arguments)
{
    bool converts_output = false;
    if (takes_type_parameters(function))
        return false;
    for (uint32_t i = 0; i < MINIMUM(arguments.count, function->parameters.count); i++) {
        const Variable *parameter = function->parameters.items[i];
        if (!needs_conversion(parameter, arguments.items[i]))
            continue;
        if (is_output_parameter(parameter->qualifier)) {
            converts_output = true;
            continue;
        }
        Node *converted = convert_components(sema, parameter->type->basic, arguments.items[i]);
        if (converted)
            arguments.items[i] = converted;
    }
    return converts_output;
}

static Variable *new_temporary(Sema *sema, const char *name, const Type *type, Qualifier qualifier)
{
    return new_variable(sema->context, NO_LOCATION, intern(sema->context, name), type, qualifier);
}

/* An output of another type goes through a temporary:
 * f(x) becomes (tempReturn = f(tempArg), x = tempArg, tempReturn). */
static Node *convert_outputs(Sema *sema, const Function *function, Node *call)
{
    Arena *arena = sema->arena;
    Location location = call->location;
    Node *sequence = new_node(arena, NODE_LIST, OP_COMMA, location, call->type);
    sequence->qualifier = call->qualifier;
    sequence->precision = call->precision;

    Variable *result = NULL;
    if (call->type->basic != BASIC_VOID)
        result = new_temporary(sema, "tempReturn", call->type, node_qualifier(call));
    Node *first =
        result ? build_assignment(sema, location, variable_node(arena, location, result), call) : NULL;
    list_add(arena, sequence, first ? first : call);

    for (uint32_t i = 0; i < function->parameters.count; i++) {
        const Variable *parameter = function->parameters.items[i];
        Node **argument = child_slot(call, i);
        if (!is_output_parameter(parameter->qualifier) || !needs_conversion(parameter, *argument))
            continue;
        const Type *type = is_generic(parameter->type) ? (*argument)->type : parameter->type;
        Qualifier qualifier = {.precision = type == parameter->type ? parameter->qualifier->precision : 0};
        Variable *temporary = new_temporary(sema, "tempArg", type, qualifier);
        Node *value = variable_node(arena, location, temporary);
        Node *copy = build_assignment(sema, (*argument)->location, *argument, value);
        if (copy)
            list_add(arena, sequence, copy);
        *argument = variable_node(arena, location, temporary);
    }
    if (result)
        list_add(arena, sequence, variable_node(arena, location, result));
    return sequence;
}

/* Calls. */

static void note_call(Sema *sema, Location location, Function *callee)
{
    VECTOR_PUSH(sema->arena, sema->unit->calls, (Call){sema->function, callee, location});
}

static Node *call_user_function(Sema *sema, Location location, Function *function, Nodes arguments)
{
    Node *call = new_node(sema->arena, NODE_LIST, function->op, location, function->type);
    call->items = arguments;
    call->function = function;
    set_qualifier(call, function->qualifier);

    if (!sema->function)
        require_feature(sema, location, FEATURE_GLOBAL_CALL);
    note_call(sema, location, function);
    FOR_EACH (Node *, argument, arguments)
        check_sampler_constructor_place(sema, location, "call argument", *argument);
    return call;
}

/* GL_EXT_spirv_intrinsics: each operand of an instruction says how it is passed. */
static void mark_operands(Sema *sema, const Function *function, Nodes arguments)
{
    for (uint32_t i = 0; i < function->parameters.count; i++) {
        uint32_t flags =
            function->parameters.items[i]->qualifier->flags & (QUALIFIER_BY_REFERENCE | QUALIFIER_LITERAL);
        if (flags)
            add_qualifier_flags(sema, arguments.items[i], flags);
    }
}

/* A function that is passed to a built-in is called by it. */
static void note_passed_functions(Sema *sema, Location location, Nodes arguments)
{
    FOR_EACH (Node *, argument, arguments)
        if ((*argument)->kind == NODE_VARIABLE && (*argument)->type->basic == BASIC_FUNCTION)
            note_call(sema, location, (*argument)->function);
}

static Node *call_overload(Sema *sema, Location location, const PendingCall *pending, Function *function)
{
    Nodes arguments = pending->arguments;
    check_call(sema, location, pending->list_location, function, arguments);
    bool converts_output = convert_inputs(sema, function, arguments);
    add_default_arguments(sema, function, &arguments);
    note_passed_functions(sema, location, arguments);
    if (function->op == OP_SPIRV_INSTRUCTION)
        mark_operands(sema, function, arguments);
    Node *call = function->row || function->op == OP_SPIRV_INSTRUCTION
                     ? call_builtin(sema, location, function, arguments)
                     : call_user_function(sema, location, function, arguments);
    return converts_output && !is_folded(call) ? convert_outputs(sema, function, call) : call;
}

static Node *call_function(Sema *sema, Location location, const PendingCall *pending)
{
    Name *name = pending->name;
    Nodes arguments = pending->arguments;
    Node *counter_call =
        has_relaxed_rules(sema) ? call_counter_function(sema, location, name, arguments) : NULL;
    if (counter_call)
        return counter_call;
    Function *function = resolve_overload(sema, location, name, arguments);
    if (UNLIKELY(sema->index))
        index_call(sema, pending->mention, name, function);
    return function ? call_overload(sema, location, pending, function) : placeholder_node(sema, location);
}

/* In the tree it is the uniform, a comma, and a call of the uniform's type. */
static Node *call_subroutine(Sema *sema, Location location, const PendingCall *pending)
{
    Function *signature = subroutine_signature(sema, pending->subroutine->type);
    if (is_viable(sema, signature, pending->arguments))
        return sema_comma(sema, location, pending->subroutine,
                          call_overload(sema, location, pending, signature));
    report(sema, location, ERROR_NO_MATCHING_OVERLOAD, signature->name->text);
    return placeholder_node(sema, location);
}

static Node *finish_call(Sema *sema, Location location, const PendingCall *call)
{
    switch (call->kind) {
    case CALLEE_CONSTRUCTOR:
        return call_constructor(sema, location, call->list_location, call->type, call->arguments);
    case CALLEE_NONUNIFORM: return call_nonuniform(sema, location, call->arguments);
    case CALLEE_FUNCTION: return call_function(sema, location, call);
    case CALLEE_SUBROUTINE: return call_subroutine(sema, location, call);
    case CALLEE_LENGTH: break;
    }
    if (!call->arguments.count)
        return call_length(sema, location, call->method);
    report(sema, location, ERROR_LENGTH_WITH_ARGUMENTS, method_name(call->method));
    return int_node(sema->arena, location, 1);
}

Node *sema_call(Sema *sema, Location location, PendingCall *call)
{
    uint32_t count = call->arguments.count;
    call->arguments =
        (Nodes){arena_copy(sema->arena, call->arguments.items, count * sizeof(Node *)), count, count};
    return finish_call(sema, location, call);
}
