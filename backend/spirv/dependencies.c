/* Constants that are computed from others. Each is declared when it is first needed, which is a recursion;
 * where that would go too deep or too far, those that a constant needs are declared before it. */
#include "backend/spirv/lowering.h"

/* Up to these, ids are in the reference's order. */
enum { DEEPEST_RECURSION = 256, MOST_RECURSIVE_STEPS = 1 << 14 };

typedef struct Visit {
    const Node *node;
    uint32_t depth;
    bool is_leaving;
} Visit;

typedef VECTOR(Visit) Visits;

static bool awaits_declaration(const Generator *generator, const Node *node)
{
    return node->kind == NODE_VARIABLE && node->variable->specialization &&
           !usable_id(generator, node->variable);
}

/* Plans to visit what lowering a node would, in the same order. */
static void plan_operands(Generator *generator, Visits *visits, Visit visit)
{
    if (awaits_declaration(generator, visit.node))
        VECTOR_PUSH(generator->arena, *visits,
                    (Visit){visit.node->variable->specialization, visit.depth + 1});
    for (uint32_t position = child_count(visit.node); position-- > 0;)
        VECTOR_PUSH(generator->arena, *visits,
                    (Visit){*child_slot((Node *)visit.node, position), visit.depth + 1});
}

/* A constant counts each time that it is named, as one whose initializer branches may be computed again. */
static bool is_easily_lowered(Generator *generator, const Node *initializer)
{
    Visit first_items[32] = {{initializer}};
    Visits visits = {first_items, 1, COUNT_OF(first_items)};
    bool names_another = false;
    for (uint32_t steps = 0; visits.count; steps++) {
        Visit visit = VECTOR_POP(visits);
        names_another |= awaits_declaration(generator, visit.node);
        if (names_another && (visit.depth > DEEPEST_RECURSION || steps > MOST_RECURSIVE_STEPS))
            return false;
        plan_operands(generator, &visits, visit);
    }
    return true;
}

static void declare_dependencies(Generator *generator, const Node *initializer)
{
    Visits visits = {0};
    VECTOR_PUSH(generator->arena, visits, (Visit){initializer});
    while (visits.count) {
        Visit visit = VECTOR_POP(visits);
        if (visit.is_leaving) {
            lower_variable(generator, visit.node->variable);
            continue;
        }
        if (awaits_declaration(generator, visit.node))
            VECTOR_PUSH(generator->arena, visits, (Visit){visit.node, .is_leaving = true});
        plan_operands(generator, &visits, visit);
    }
    arena_discard(visits.items, visits.capacity * sizeof(Visit));
}

Id lower_computed_constant(Generator *generator, const Node *initializer)
{
    if (generator->is_computing_constant)
        return lower_value(generator, initializer);
    if (generator->builder->definitions.count > MOST_IDS)
        return spirv_null_constant(generator->builder, lower_type(generator, initializer->type));
    generator->is_computing_constant = true;
    if (!is_easily_lowered(generator, initializer)) {
        generator->first_dependency = generator->builder->definitions.count;
        declare_dependencies(generator, initializer);
    }
    Id id = lower_value(generator, initializer);
    generator->is_computing_constant = false;
    generator->first_dependency = NO_ID;
    return id;
}
