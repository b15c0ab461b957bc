/* Taking the opaque members out of structs. */
#include "semantic/types/lifting.h"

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

/* The struct itself changes, so that all its variables still have one type. Imitates STRUCT_LOSES_OPAQUE. */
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
    summary_of(type->structure)->contents &= ~CONTAINS(CONTENT_KEPT_OPAQUE);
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

/* Imitates FIRST_INDEX_FASTEST. */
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
