/* What a type holds at any depth. Each struct is searched once, however often it is used or nested. */
#include "semantic/declarations/internal.h"
#include "support/capacity.h"

_Static_assert(CONTENT_COUNT <= 64, "Contents has a bit for each kind");

typedef struct Summary {
    Contents contents;
    uint32_t depth;        /* of structs and array dimensions, this struct included */
    uint64_t member_count; /* at any depth, up to just past the capacity */
} Summary;

static const Summary *summary_of(Sema *sema, const Structure *structure);

static void add_member(Sema *sema, Summary *summary, const Type *type)
{
    uint32_t depth = 1;
    summary->contents |= contents_of(sema, type);
    summary->member_count++;
    if (has_members(type)) {
        const Summary *inner = summary_of(sema, type->structure);
        summary->contents |= CONTAINS(CONTENT_NESTED_STRUCT);
        summary->member_count =
            MINIMUM(summary->member_count + inner->member_count, MOST_MEMBERS_OF_TYPE + 1);
        depth += inner->depth;
    }
    for (; is_array(type); type = type->element)
        depth++;
    summary->depth = MAXIMUM(summary->depth, depth);
}

static const Summary *summary_of(Sema *sema, const Structure *structure)
{
    Summary *summary = map_find(&sema->declarations->summaries, structure);
    if (summary)
        return summary;
    summary = NEW(sema->arena, Summary);
    FOR_EACH (const Member, member, structure->members)
        add_member(sema, summary, member->type);
    *map_slot(sema->arena, &sema->declarations->summaries, structure) = summary;
    return summary;
}

void check_structure_capacity(Sema *sema, Location location, const Structure *structure)
{
    const Summary *summary = summary_of(sema, structure);
    if (summary->depth > MOST_NESTED_TYPES)
        report_capacity(&sema->unit->log, location, MOST_NESTED_TYPES);
    else if (summary->member_count > MOST_MEMBERS_OF_TYPE)
        report_capacity(&sema->unit->log, location, MOST_MEMBERS_OF_TYPE);
}

Contents contents_of(Sema *sema, const Type *type)
{
    Contents contents = CONTAINS(type->basic);
    for (const Type *array = type; is_array(array); array = array->element)
        contents |= CONTAINS(CONTENT_ARRAY) |
                    (array->extent->specialization ? CONTAINS(CONTENT_SPECIALIZED_SIZE) : 0);
    if (has_members(type))
        return contents | summary_of(sema, type->structure)->contents;
    if (is_cooperative_matrix(type))
        contents |= CONTAINS(CONTENT_COOPERATIVE_MATRIX);
    if (type->form == FORM_COOPERATIVE_VECTOR)
        contents |= CONTAINS(CONTENT_COOPERATIVE_VECTOR);
    if (basic_is_integer(type->basic))
        contents |= CONTAINS(CONTENT_INTEGER);
    if (basic_is_float(type->basic) && basic_bits(type->basic) < 8)
        contents |= CONTAINS(CONTENT_SUB_BYTE);
    if (is_machine_learning_float(type->basic))
        contents |= CONTAINS(CONTENT_MACHINE_LEARNING_FLOAT);
    if (is_opaque(type))
        contents |= CONTAINS(CONTENT_OPAQUE);
    else if (basic_is_numeric(type->basic) || type->basic == BASIC_REFERENCE || type->basic == BASIC_VOID)
        contents |= CONTAINS(CONTENT_TRANSPARENT);
    return contents;
}
