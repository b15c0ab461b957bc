/* GL_EXT_vulkan_glsl_relaxed: each unit gathers its loose uniforms and atomic counters into default blocks.
 * The blocks of one name are one block of the program, with the members of them all. */
#include "backend/link/linker.h"

#include "ir/type_text.h"

typedef struct Renumberer {
    Arena *arena;
    const Variable *block;
    const uint32_t *positions; /* in the merged block, of each member */
} Renumberer;

static bool renumber_member(Node *node, void *state)
{
    const Renumberer *renumberer = state;
    if (node->op == OP_MEMBER && node->left->kind == NODE_VARIABLE &&
        node->left->variable->index == renumberer->block->index) {
        Node *old = node->right;
        node->right = scalar_node(renumberer->arena, old->location, old->type->basic,
                                  (Cell){.i = renumberer->positions[old->cells->i]});
    }
    return true;
}

static void compare_member(Linker *linker, const Member *first, Stage first_stage, const Member *second,
                           Stage second_stage)
{
    if (!types_equal(first->type, second->type))
        LINK_REPORT_WITH(
            linker, ERROR_DEFAULT_UNIFORMS_DIFFER, first->name->text,
            type_text(linker->arena, first->type, &first->qualifier, false), stage_name(first_stage),
            type_text(linker->arena, second->type, &second->qualifier, false), stage_name(second_stage));
}

/* Adds a unit's members to the first block of that name, and points the unit's uses at them there. */
static void add_members(Linker *linker, Declaration first, const Unit *unit, const Variable *block)
{
    Members *merged = &first.variable->type->structure->members;
    const Members *members = &block->type->structure->members;
    Map known = {0};
    for (uint32_t i = 0; i < merged->count; i++)
        *map_slot(linker->arena, &known, merged->items[i].name) = COPY(linker->arena, uint32_t, &i);
    uint32_t *positions = NEW_ARRAY(linker->arena, uint32_t, members->count);
    for (uint32_t i = 0; i < members->count; i++) {
        const uint32_t *position = map_find(&known, members->items[i].name);
        positions[i] = position ? *position : merged->count;
        if (position)
            compare_member(linker, &merged->items[*position], first.stage, &members->items[i],
                           unit->language.stage);
        else
            VECTOR_PUSH(linker->arena, *merged, members->items[i]);
    }
    walk_unit(unit, renumber_member, &(Renumberer){linker->arena, block, positions});
}

/* A merged stage holds several units' declarations of a block, which only the tree leads to. */
static bool share_members(Node *node, void *state)
{
    const Declaration *first = node->kind == NODE_VARIABLE && node->variable->is_default_block
                                   ? map_find(state, interface_name(node->variable))
                                   : NULL;
    if (first)
        node->type->structure->members = first->variable->type->structure->members;
    return true;
}

void merge_default_blocks(Linker *linker, Relation relation, Unit *const *units, size_t count)
{
    Map firsts = {0};
    Variables blocks = {0};
    for (size_t i = 0; i < count; i++) {
        Stage stage = units[i]->language.stage;
        if (relation == SAME_STAGE)
            set_subject_pair(linker, stage, stage);
        else
            set_subject(linker, stage);
        FOR_EACH (Variable *, object, units[i]->linker_objects) {
            if (!(*object)->is_default_block)
                continue;
            void **first = map_slot(linker->arena, &firsts, interface_name(*object));
            if (*first)
                add_members(linker, *(Declaration *)*first, units[i], *object);
            else
                *first = COPY(linker->arena, Declaration, (&(Declaration){*object, stage}));
            VECTOR_PUSH(linker->arena, blocks, *object);
        }
    }
    FOR_EACH (Variable *, block, blocks)
        share_members(variable_node(linker->arena, NO_LOCATION, *block), &firsts);
    for (size_t i = 0; blocks.count && i < count; i++)
        walk_unit(units[i], share_members, &firsts);
}
