/* User functions (section 6.1): their declarations, calls and returns.
 *
 * A parameter is normally a pointer to a copy that the caller makes. A `const` one is a value, and an opaque
 * one points to the argument itself. */
#include "backend/spirv/lowering.h"

bool is_passed_itself(const Variable *parameter)
{
    return holds_opaque(parameter->type);
}

typedef enum Manner { AS_COPY, AS_VALUE, AS_ITSELF } Manner;

/* All that a call needs to know of a parameter. */
typedef struct Passing {
    uint8_t manner;
    bool is_input, is_output;
    bool is_relaxed;
} Passing;

static Passing passing_of(const Variable *parameter)
{
    const Qualifier *qualifier = parameter->qualifier;
    Manner manner = qualifier->storage == STORAGE_CONST_READ_ONLY ? AS_VALUE : AS_COPY;
    return (Passing){is_passed_itself(parameter) ? AS_ITSELF : manner, qualifier->storage != STORAGE_OUT,
                     is_output_parameter(qualifier), is_relaxed_precision(qualifier->precision)};
}

static bool is_entry_point(const Generator *generator, const Function *function)
{
    const char *name = generator->unit->options->source_entry_point;
    return generator->entry_point && !function->parameters.count &&
           (names_entry_point(generator->unit, function->name) ||
            (!generator->unit->options->entry_points.count && name_is(function->name, name ? name : "main")));
}

Id function_named(Generator *generator, const Node *node)
{
    return callee_of(generator, node->function)->id;
}

/* ---- Declarations ---- */

static Id declare_entry_function(Builder *builder, const char *name, Id *function)
{
    Id type = spirv_intern(builder, SpvOpTypeFunction, NO_ID, WORDS(spirv_void_type(builder)));
    Id block = spirv_function(builder, type, function);
    spirv_name(builder, *function, name);
    return block;
}

void declare_entry_point(Generator *generator)
{
    generator->entry_block = declare_entry_function(generator->builder, entry_point_name(generator->unit),
                                                    &generator->entry_point);
    spirv_enter(generator->builder, generator->entry_block);
}

/* The first has been declared ahead of all else. */
static void adopt_entry_point(Generator *generator, Callee *callee)
{
    const Name *name = callee->definition->function->name;
    const char *first = entry_point_name(generator->unit);
    if (generator->unit->options->entry_points.count && !name_is(name, first)) {
        callee->entry_name = name->text;
        callee->entry = declare_entry_function(generator->builder, name->text, &callee->id);
    } else {
        callee->entry_name = first;
        callee->id = generator->entry_point;
        callee->entry = generator->entry_block;
    }
    if (!generator->entry_points.count || generator->unit->options->entry_points.count)
        VECTOR_PUSH(generator->arena, generator->entry_points, callee);
}

static Id lower_parameter_type(Generator *generator, const Variable *parameter, Passing passing)
{
    Id type = lower_qualified_type(generator, parameter->type, parameter->qualifier);
    if (passing.manner == AS_VALUE)
        return type;
    uint32_t storage_class = passing.manner == AS_COPY
                                 ? SpvStorageClassFunction
                                 : storage_class_of(generator, parameter->type, parameter->qualifier);
    return spirv_pointer_type(generator->builder, storage_class, type);
}

static void decorate_parameter(Generator *generator, Id id, const Variable *parameter, Passing passing)
{
    Decorated target = {id, -1};
    spirv_relax(generator->builder, id, passing.is_relaxed);
    decorate_variable_memory(generator, id, parameter, true);
    if (parameter->type->basic != BASIC_REFERENCE)
        return;
    bool is_restricted = parameter->qualifier->memory & MEMORY_RESTRICT;
    if (passing.manner == AS_COPY)
        decorate(generator, target,
                 is_restricted ? SpvDecorationRestrictPointer : SpvDecorationAliasedPointer);
    else if (!is_restricted)
        decorate(generator, target, SpvDecorationAliased);
}

/* A linker goes by names alone, so overloads need their mangled ones. */
static void decorate_linkage(Generator *generator, const Callee *callee)
{
    const Function *function = callee->definition->function;
    const Name *name = function->is_overloaded ? function->mangled_name : function->name;
    WordList operands = {1, {SpvDecorationLinkageAttributes}};
    spirv_push_text(generator->builder, &operands, name->text, name->length);
    spirv_push(generator->builder, &operands,
               callee->is_imported ? SpvLinkageTypeImport : SpvLinkageTypeExport);
    spirv_capability(generator->builder, SpvCapabilityLinkage);
    spirv_annotate(generator->builder, SpvOpDecorate, callee->id, list_words(&operands));
}

/* `types` are the result's and then the parameters'. */
static void declare_signature(Generator *generator, Callee *callee, Words types)
{
    Builder *builder = generator->builder;
    const Function *function = callee->definition->function;
    Id type = spirv_intern(builder, SpvOpTypeFunction, NO_ID, types);
    if (types.count - 1 > MOST_PARAMETERS)
        report_capacity(generator->log, function->location, MOST_PARAMETERS);
    callee->entry = spirv_function(builder, type, &callee->id);
    spirv_name(builder, callee->id, function->mangled_name->text);
    spirv_relax(builder, callee->id, is_relaxed_precision(function->qualifier->precision));
    for (uint32_t i = 0; i < function->parameters.count; i++) {
        const Variable *parameter = function->parameters.items[i];
        Id id = callee->id - function->parameters.count + i;
        spirv_name(builder, id, parameter->name->text);
        decorate_parameter(generator, id, parameter, callee->passings[i]);
    }
}

static void finish_declaration(Generator *generator, const Callee *callee)
{
    uint8_t control = callee->definition->function->control;
    spirv_enter(generator->builder, callee->entry);
    spirv_set_function_control(generator->builder,
                               (control & FUNCTION_INLINE ? SpvFunctionControlInlineMask : 0) |
                                   (control & FUNCTION_DONT_INLINE ? SpvFunctionControlDontInlineMask : 0));
    if (generator->builder->tracker)
        describe_function(generator, callee);
}

static void declare_callee(Generator *generator, Callee *callee)
{
    const Function *function = callee->definition->function;
    WordList types = {1};
    Passing *passing = arena_allocate_raw(generator->arena, function->parameters.count * sizeof *passing);
    callee->passings = passing;
    FOR_EACH (Variable *, parameter, function->parameters) {
        *passing = passing_of(*parameter);
        spirv_push(generator->builder, &types, lower_parameter_type(generator, *parameter, *passing++));
    }
    list_items(&types)[0] = lower_type(generator, function->type);
    declare_signature(generator, callee, list_words(&types));
    if (generator->unit->options->compile_only)
        decorate_linkage(generator, callee);
}

void declare_function(Generator *generator, const Node *definition)
{
    Callee *callee = callee_of(generator, definition->function);
    mark_location(generator, definition->location);
    callee->definition = definition;
    if (is_entry_point(generator, definition->function))
        adopt_entry_point(generator, callee);
    else
        declare_callee(generator, callee);
    finish_declaration(generator, callee);
}

void import_functions(Generator *generator)
{
    FOR_EACH (const Call, call, generator->unit->calls) {
        Callee *callee = callee_of(generator, call->callee);
        if (callee->id)
            continue;
        Node *prototype =
            new_node(generator->arena, NODE_FUNCTION, OP_NONE, call->callee->location, call->callee->type);
        prototype->function = call->callee;
        *callee = (Callee){prototype, .is_imported = true};
        declare_callee(generator, callee);
        spirv_leave_undefined(generator->builder);
    }
}

/* ---- Bodies ---- */

static void close_function(Generator *generator)
{
    Builder *builder = generator->builder;
    if (spirv_block_is_closed(builder))
        return;
    Id type = spirv_return_type(builder);
    if (type == spirv_void_type(builder))
        spirv_close_tracked(builder, SpvOpReturn, NO_WORDS);
    else
        spirv_close_tracked(builder, SpvOpReturnValue, WORDS(spirv_op(builder, SpvOpUndef, type, NO_WORDS)));
}

static void lower_body(Generator *generator, const Callee *callee)
{
    Builder *builder = generator->builder;
    const Node *definition = callee->definition;
    generator->function = definition->function;
    Id id = callee->id - generator->function->parameters.count;
    FOR_EACH (Variable *, parameter, generator->function->parameters)
        generator->variables[(*parameter)->index] = id++;
    spirv_enter(builder, callee->start ? callee->start : callee->entry);
    mark_location(generator, definition->location);
    if (tracker_describes(builder))
        tracker_enter_function(builder);
    if (definition->body)
        lower_statement(generator, definition->body);
    mark_location(generator, definition->body ? definition->body->end : NO_LOCATION);
    close_function(generator);
    if (tracker_describes(builder))
        tracker_leave_scope(builder);
    generator->function = NULL;
}

void lower_function(Generator *generator, const Node *definition)
{
    lower_body(generator, callee_of(generator, definition->function));
}

/* ---- Variants ----
 *
 * An image's format, a texture's depth and a heap's lack of types are not part of GLSL's types, but they are
 * of SPIR-V's. A call whose opaque arguments differ so from the parameters gets a copy of the function.
 *
 * So does a call with an element of an array of counters, ray queries or hit objects, to which no argument
 * may point (SPIR-V 2.16.1). The copy takes the whole array, and the indices before all its parameters. */

static uint32_t dimension_count(const Builder *builder, Id type)
{
    uint32_t count = 0;
    for (; spirv_opcode(builder, type) == SpvOpTypeArray; type = spirv_part_type(builder, type, 0))
        count++;
    return count;
}

/* How many more dimensions a parameter has in a variant than in its function. */
static uint32_t added_dimensions(Generator *generator, const Callee *variant, uint32_t position)
{
    const Builder *builder = generator->builder;
    const Variables *parameters = &variant->definition->function->parameters;
    const Type *declared = parameters->items[position]->type;
    Id type = spirv_type_of(builder, variant->id - parameters->count + position);
    if (!is_opaque(declared) || spirv_opcode(builder, type) != SpvOpTypePointer)
        return 0;
    uint32_t count = dimension_count(builder, spirv_part_type(builder, type, 0));
    for (; is_array(declared) && count; declared = declared->element)
        count--;
    return count;
}

void index_parameter(Generator *generator, const Variable *variable, Place *place)
{
    const Callee *variant = generator->indexing_variant;
    const Variables *parameters = &variant->definition->function->parameters;
    Id index = variant->id - parameters->count - variant->index_count;
    for (uint32_t i = 0; i < parameters->count; i++)
        for (uint32_t left = added_dimensions(generator, variant, i); left > 0; left--, index++)
            if (parameters->items[i]->index == variable->index)
                index_place(generator, place, index);
}

static bool takes_types(const Builder *builder, const Callee *callee, Words arguments)
{
    if (arguments.count != callee->index_count + callee->definition->function->parameters.count)
        return false;
    for (uint32_t i = 0; i < arguments.count; i++)
        if (spirv_type_of(builder, arguments.items[i]) !=
            spirv_type_of(builder, callee->id - arguments.count + i))
            return false;
    return true;
}

static const Callee *variant_for(Generator *generator, Callee *callee, Words arguments)
{
    Builder *builder = generator->builder;
    for (; !takes_types(builder, callee, arguments); callee = callee->variant) {
        if (callee->variant)
            continue;
        if (callee->is_imported) {
            const Node *prototype = callee->definition;
            log_report(generator->log, prototype->location, ERROR_CALL_WITHOUT_BODY,
                       prototype->function->name->text);
            break;
        }
        WordList types = {1, {spirv_type_of(builder, callee->id)}};
        for (uint32_t i = 0; i < arguments.count; i++)
            spirv_push(builder, &types, spirv_type_of(builder, arguments.items[i]));
        callee->variant = COPY(generator->arena, Callee, (&(Callee){callee->definition, callee->passings}));
        callee->variant->index_count = arguments.count - callee->definition->function->parameters.count;
        declare_signature(generator, callee->variant, list_words(&types));
        VECTOR_PUSH(generator->arena, generator->variants, callee->variant);
    }
    return callee;
}

static bool forget_local(Node *node, void *state)
{
    Generator *generator = state;
    if (node->kind == NODE_VARIABLE && node->type->basic != BASIC_FUNCTION &&
        (node->qualifier->storage == STORAGE_TEMPORARY ||
         node->qualifier->storage == STORAGE_CONST_READ_ONLY))
        generator->variables[node->variable->index] = NO_ID;
    if (node->op == OP_DECLARATION && !is_constant(node->declared->qualifier))
        generator->variables[node->declared->index] = NO_ID;
    return true;
}

void lower_variants(Generator *generator)
{
    for (uint32_t i = 0; i < generator->variants.count; i++) {
        const Callee *variant = generator->variants.items[i];
        if (i == MOST_FUNCTION_VARIANTS) {
            report_capacity(generator->log, variant->definition->location, MOST_FUNCTION_VARIANTS);
            return;
        }
        walk_tree(generator->arena, variant->definition->body, forget_local, generator);
        mark_location(generator, variant->definition->location);
        finish_declaration(generator, variant);
        generator->indexing_variant = variant->index_count ? variant : NULL;
        lower_body(generator, variant);
        generator->indexing_variant = NULL;
    }
}

/* ---- Returns ---- */

/* Puts a value in a new variable of another layout or precision, and reads it back. */
static NO_INLINE Id pass_through_variable(Generator *generator, const Node *node, Id value, Id type,
                                          const char *name, bool relaxed)
{
    Builder *builder = generator->builder;
    Id variable =
        spirv_relax(builder, spirv_variable(builder, SpvStorageClassFunction, type, name, NO_ID), relaxed);
    Place place;
    begin_place(&place, variable, false);
    store_converting(generator, &place, node, value);
    return spirv_relax(builder, spirv_load(builder, variable), relaxed);
}

void lower_return(Generator *generator, const Node *node)
{
    Builder *builder = generator->builder;
    Id value = node->operand ? lower_value_at(generator, node->operand, node->location) : NO_ID;
    mark_location(generator, node->location);
    if (!value || generator->function->type->basic == BASIC_VOID) {
        spirv_leave(builder, SpvOpReturn, NO_WORDS);
        return;
    }
    Id type = spirv_return_type(builder);
    bool relaxed = is_relaxed_precision(generator->function->qualifier->precision);
    if (spirv_type_of(builder, value) != type || is_relaxed(node->operand) != relaxed)
        value = pass_through_variable(generator, node->operand, value, type, NULL, relaxed);
    spirv_leave(builder, SpvOpReturnValue, WORDS(value));
}

/* ---- Calls ---- */

typedef struct Argument {
    const Node *node;
    Passing passing;
    Place place;
    Id value;  /* if it has been read already */
    Id passed; /* the call's operand */
} Argument;

/* The place is kept, as the call may write to it. */
static NO_INLINE Id read_argument(Generator *generator, const Argument *argument)
{
    Place place;
    copy_place(generator, &place, &argument->place);
    return load_place(generator, &place, argument->node);
}

static Id pass_copy(Generator *generator, Argument *argument, Id pointer_type)
{
    Builder *builder = generator->builder;
    Id copy = spirv_variable(builder, SpvStorageClassFunction, spirv_part_type(builder, pointer_type, 0),
                             "param", NO_ID);
    spirv_relax(builder, copy, argument->passing.is_relaxed);
    if (!argument->passing.is_input)
        return copy;
    Id value = argument->value ? argument->value : read_argument(generator, argument);
    Place place;
    begin_place(&place, copy, false);
    store_converting(generator, &place, argument->node, value);
    return copy;
}

static Id pass_itself(Generator *generator, Argument *argument, WordList *indices)
{
    Place *place = &argument->place;
    if (place->heap || place->is_value)
        return load_place(generator, place, argument->node);
    if (spirv_storage_class(generator->builder, place->base) != SpvStorageClassUniformConstant &&
        is_opaque(argument->node->type)) {
        spirv_push_words(generator->builder, indices, list_words(&place->indices));
        return place->base;
    }
    place->access = 0; /* the callee says how it is accessed */
    return place_pointer(generator, place);
}

static Id pass_argument(Generator *generator, Argument *argument, Id type)
{
    if (argument->passing.manner == AS_COPY)
        return pass_copy(generator, argument, type);
    bool relaxed = argument->passing.is_relaxed;
    if (spirv_type_of(generator->builder, argument->value) == type && is_relaxed(argument->node) == relaxed)
        return argument->value;
    return pass_through_variable(generator, argument->node, argument->value, type, "arg", relaxed);
}

static void copy_out(Generator *generator, Argument *argument)
{
    if (argument->passing.manner != AS_COPY || !argument->passing.is_output)
        return;
    Id value = spirv_load(generator->builder, argument->passed);
    if (argument->node->qualifier->flags & QUALIFIER_NONUNIFORM)
        decorate_nonuniform(generator, value);
    store_converting(generator, &argument->place, argument->node, value);
}

static Id emit_call(Generator *generator, const Node *node, Callee *callee, Argument *arguments)
{
    Builder *builder = generator->builder;
    uint32_t count = node->items.count;
    WordList operands = {1, {callee->id}};
    mark_location(generator, node->location);
    for (uint32_t i = 0; i < count; i++) {
        Id type = spirv_type_of(builder, callee->id - count + i);
        arguments[i].passed = arguments[i].passing.manner == AS_ITSELF
                                  ? pass_itself(generator, &arguments[i], &operands)
                                  : pass_argument(generator, &arguments[i], type);
    }
    for (uint32_t i = 0; i < count; i++)
        spirv_push(builder, &operands, arguments[i].passed);
    Words passed = {list_items(&operands) + 1, operands.count - 1};
    list_items(&operands)[0] = variant_for(generator, callee, passed)->id;
    Id result =
        spirv_op(builder, SpvOpFunctionCall, spirv_type_of(builder, callee->id), list_words(&operands));
    apply_traits(
        generator, result,
        (Traits){.relaxed = is_relaxed(node), .nonuniform = node->qualifier->flags & QUALIFIER_NONUNIFORM});
    for (uint32_t i = 0; i < count; i++)
        copy_out(generator, &arguments[i]);
    return result;
}

static bool is_read_at_once(Generator *generator, const Node *call, uint32_t position,
                            const Argument *argument)
{
    if (argument->passing.manner != AS_COPY)
        return argument->passing.manner == AS_VALUE;
    return position + 1 < call->items.count && !argument->place.is_value && argument->passing.is_input &&
           is_changed_by_later_argument(generator, call, position);
}

/* Calls that are nested equally deep use the same room for their arguments in turn. */
bool begin_call(Generator *generator, const Node *call, Id *result)
{
    if (!callee_of(generator, call->function)->id) {
        log_report(generator->log, call->location, ERROR_CALL_WITHOUT_BODY, call->function->name->text);
        *result = spirv_op(generator->builder, SpvOpUndef, lower_type(generator, call->type), NO_WORDS);
        return false;
    }
    if (generator->call_depth == generator->argument_lists.count)
        VECTOR_PUSH(generator->arena, generator->argument_lists, (ArgumentList){0});
    ArgumentList *list = &generator->argument_lists.items[generator->call_depth++];
    VECTOR_RESERVE(generator->arena, *list, call->items.count);
    return true;
}

void take_argument(Generator *generator, const Node *call, uint32_t position, const Id *value)
{
    Argument *argument = &generator->argument_lists.items[generator->call_depth - 1].items[position];
    argument->node = call->items.items[position];
    argument->passing = callee_of(generator, call->function)->passings[position];
    if (value)
        begin_place(&argument->place, *value, true);
    else
        lower_place(generator, argument->node, &argument->place);
    argument->value =
        is_read_at_once(generator, call, position, argument) ? read_argument(generator, argument) : NO_ID;
}

Id finish_call(Generator *generator, const Node *call)
{
    Argument *arguments = generator->argument_lists.items[generator->call_depth - 1].items;
    Id result = emit_call(generator, call, callee_of(generator, call->function), arguments);
    generator->call_depth--;
    return result;
}
