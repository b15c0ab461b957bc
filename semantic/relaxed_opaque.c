/* The opaque members of structs under the relaxed Vulkan rules. Each is lifted out into a variable that
 * is declared under its path, so the ordinary scopes find it. */
#include "semantic/relaxed.h"

#include "semantic/expressions/expressions.h"
#include "semantic/scopes.h"
#include "support/capacity.h"
#include "support/messages/relaxed.h"

/* Types. */

static bool is_struct(const Type *type)
{
    return type->basic == BASIC_STRUCT;
}

/* The name of the int that an opaque member leaves behind. */
static Name *placeholder_name(Sema *sema, const Name *name)
{
    return intern(sema->context, arena_format(sema->arena, "/*%s*/", name->text));
}

/* The struct itself changes, as in the reference, so that all its variables still have one type. */
void strip_opaque_members(Sema *sema, const Type *type)
{
    RelaxedState *state = relaxed_state(sema);
    if (!is_struct(type) || map_find(&state->stripped, type->structure))
        return;
    *map_slot(sema->arena, &state->stripped, type->structure) = state;
    Structure original = {.name = type->structure->name, .location = type->structure->location};
    bool has_changed = false;
    FOR_EACH (Member, member, type->structure->members) {
        strip_opaque_members(sema, member->type);
        Member written = *member;
        written.type = type_as_written(sema, member->type);
        if (is_opaque(member->type)) {
            member->name = placeholder_name(sema, member->name);
            member->type = type_with_innermost(sema->arena, member->type, scalar_type(BASIC_INT));
        }
        has_changed |= member->type != written.type;
        VECTOR_PUSH(sema->arena, original.members, written);
    }
    type->structure->footprint = (KnownFootprint){0};
    if (has_changed)
        *map_slot(sema->arena, &state->originals, type->structure) =
            (void *)structure_type(sema->arena, BASIC_STRUCT, COPY(sema->arena, Structure, &original));
}

const Type *type_as_written(Sema *sema, const Type *type)
{
    const Type *original =
        sema->relaxed && is_struct(type) ? map_find(&sema->relaxed->originals, type->structure) : NULL;
    return original ? type_with_innermost(sema->arena, type, original) : type;
}

/* Listing the members. */

typedef struct Lifter {
    Sema *sema;
    Location location;
    Buffer path;
    Members found;
} Lifter;

static void add_lifted(Lifter *lifter, const Type *type, const Qualifier *qualifier)
{
    Sema *sema = lifter->sema;
    Name *name = intern_bytes(sema->context, lifter->path.bytes, lifter->path.length);
    if (relaxed_state(sema)->lift_count++ == MOST_LIFTED_MEMBERS)
        report_capacity(&sema->unit->log, lifter->location, MOST_LIFTED_MEMBERS);
    VECTOR_PUSH(sema->arena, lifter->found,
                (Member){.name = name, .type = type, .qualifier = *qualifier, .location = lifter->location});
}

static void lift(Lifter *lifter, const Type *type, const Qualifier *qualifier);

static bool is_full(const Lifter *lifter)
{
    return relaxed_state(lifter->sema)->lift_count > MOST_LIFTED_MEMBERS;
}

/* The reference steps the first index fastest, and bindings are given in this order. */
static void lift_elements(Lifter *lifter, const Type *array, const Qualifier *qualifier)
{
    size_t length = lifter->path.length;
    for (int element = 0; !is_full(lifter); element++) {
        int rest = element;
        for (const Type *type = array; is_array(type); type = type->element) {
            int size = MAXIMUM(type->extent->size, 1);
            buffer_format(&lifter->path, "[%d]", rest % size);
            rest /= size;
        }
        if (!rest)
            lift(lifter, innermost_type(array), qualifier);
        lifter->path.length = length;
        if (rest)
            return;
    }
}

static void lift_members(Lifter *lifter, const Structure *structure)
{
    size_t length = lifter->path.length;
    FOR_EACH (const Member, member, structure->members) {
        if (is_full(lifter) || !type_contains(member->type, is_opaque))
            continue;
        buffer_format(&lifter->path, ".%s", member->name->text);
        lift(lifter, member->type, &member->qualifier);
        lifter->path.length = length;
    }
}

static void lift(Lifter *lifter, const Type *type, const Qualifier *qualifier)
{
    if (is_array(type))
        lift_elements(lifter, type, qualifier);
    else if (is_struct(type))
        lift_members(lifter, type->structure);
    else
        add_lifted(lifter, type, qualifier);
}

Members opaque_members(Sema *sema, Location location, const char *name, const Type *type)
{
    Lifter lifter = {sema, location, {.arena = sema->arena}};
    const Type *written = type_as_written(sema, type);
    if (written != type) {
        buffer_add(&lifter.path, name);
        lift(&lifter, written, plain_qualifier(STORAGE_TEMPORARY));
    }
    return lifter.found;
}

void lift_parameter(Sema *sema, Function *function)
{
    Variable *parameter = VECTOR_LAST(function->parameters);
    strip_opaque_members(sema, parameter->type);
    Members lifted = opaque_members(sema, parameter->location, parameter->name->text, parameter->type);
    FOR_EACH (Member, member, lifted) {
        member->qualifier.storage = parameter->qualifier->storage;
        Name *name = parameter->name->length ? member->name : parameter->name;
        VECTOR_PUSH(sema->arena, function->parameters,
                    new_variable(sema->context, member->location, name, member->type, member->qualifier));
    }
}

/* Finding them again. */

/* Appends the path of an expression. False unless it is a name with members and constant indices. */
static bool add_path(Buffer *path, const Node *node)
{
    if (node->kind == NODE_VARIABLE) {
        buffer_add(path, node->variable->is_anonymous ? "" : node->variable->name->text);
        return true;
    }
    if (node->kind != NODE_BINARY || (node->op != OP_MEMBER && node->op != OP_INDEX_DIRECT) ||
        !add_path(path, node->left))
        return false;
    if (node->op == OP_MEMBER)
        buffer_format(path, "%s%s", path->length ? "." : "", selected_member(node)->name->text);
    else
        buffer_format(path, "[%d]", (int)node->right->cells->i);
    return true;
}

/* A variable that is declared nowhere: one for an array of lifted members, or one after an error. */
static Node *stand_in(Sema *sema, Location location, Name *name, const Member *member)
{
    Qualifier qualifier = member->qualifier;
    qualifier.storage = STORAGE_UNIFORM;
    Variable *variable = new_variable(sema->context, location, name, member->type, qualifier);
    if (is_array(member->type))
        *map_slot(sema->arena, &relaxed_state(sema)->lifted_arrays, variable) = variable;
    return variable_node(sema->arena, location, variable);
}

/* `member` has the path as its name; an error is reported at its location. */
static Node *use_lifted(Sema *sema, Location location, const Member *member, bool has_path)
{
    if (has_path && is_array(member->type))
        return stand_in(sema, location, member->name, member);
    if (has_path && find_symbol(sema, member->name))
        return sema_name(sema, location, member->name);
    report(sema, member->location, ERROR_LIFTED_BY_VARIABLE_INDEX, member->name->text);
    return stand_in(sema, location, member->name, member);
}

Node *select_lifted_field(Sema *sema, Location location, const Node *base, const Name *field)
{
    Structure *original = type_as_written(sema, base->type)->structure;
    int position = original == base->type->structure ? -1 : member_index(sema->arena, original, field);
    if (position < 0)
        return NULL;
    Member member = original->members.items[position];
    Buffer path = {.arena = sema->arena};
    bool has_path = add_path(&path, base);
    if (has_path)
        member.name =
            intern(sema->context, arena_format(sema->arena, "%s.%s", buffer_text(&path), field->text));
    member.location = location;
    /* The reference gives the place of a parameter's member, but not of a uniform's. */
    bool is_uniform = has_path && base_of(base, false)->variable->is_anonymous;
    return use_lifted(sema, is_uniform ? NO_LOCATION : location, &member, has_path);
}

static bool is_lifted_array(Sema *sema, const Node *node)
{
    return node->kind == NODE_VARIABLE && map_find(&relaxed_state(sema)->lifted_arrays, node->variable);
}

Node *select_lifted_element(Sema *sema, Location location, const Node *base, const Node *index)
{
    if (!is_lifted_array(sema, base))
        return NULL;
    bool is_constant_index = index->kind == NODE_CONSTANT;
    if (is_constant_index && index->cells->u >= (uint64_t)base->type->extent->size)
        return NULL; /* for the usual error */
    Member element = {.name = base->variable->name,
                      .type = base->type->element,
                      .qualifier = *base->qualifier,
                      .location = location};
    if (is_constant_index)
        element.name = intern(sema->context,
                              arena_format(sema->arena, "%s[%d]", element.name->text, (int)index->cells->i));
    return use_lifted(sema, location, &element, is_constant_index);
}

void lift_argument(Sema *sema, Nodes *arguments)
{
    const Node *argument = VECTOR_LAST(*arguments);
    if (is_lifted_array(sema, argument))
        report(sema, *sema->reading_at, ERROR_LIFTED_ARRAY_ARGUMENT, argument->variable->name->text);
    if (type_as_written(sema, argument->type) == argument->type)
        return;
    Buffer path = {.arena = sema->arena};
    bool has_path = add_path(&path, argument);
    Members lifted =
        opaque_members(sema, argument->location, has_path ? buffer_text(&path) : "", argument->type);
    FOR_EACH (const Member, member, lifted)
        VECTOR_PUSH(sema->arena, *arguments, use_lifted(sema, argument->location, member, has_path));
}
