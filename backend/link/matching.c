/* Comparing two declarations of one variable (sections 4.3 and 4.4). Each difference is a message, and the
 * last of them shows the parts of both declarations that differ. */
#include "backend/link/linker.h"

#include "ir/type_text.h"

typedef struct Comparison {
    Linker *linker;
    Relation relation;
    Declaration sides[2];
    bool differs;
    unsigned shown; /* SHOW_ bits */
} Comparison;

static const Variable *side(const Comparison *comparison, int which)
{
    return comparison->sides[which].variable;
}

static const char *side_stage(const Comparison *comparison, int which)
{
    return stage_name(comparison->sides[which].stage);
}

static bool both_are_blocks(const Comparison *comparison)
{
    return side(comparison, 0)->type->basic == BASIC_BLOCK && side(comparison, 1)->type->basic == BASIC_BLOCK;
}

static void show(Comparison *comparison, unsigned parts)
{
    comparison->differs = true;
    comparison->shown |= parts;
}

static const char *text_of(Linker *linker, const Type *type, const Qualifier *qualifier, const Name *name,
                           unsigned parts)
{
    Buffer text = {.arena = linker->arena};
    add_declaration_text(&text, type, qualifier, name, parts);
    return buffer_text(&text);
}

static const char *member_text(Linker *linker, const Member *member, unsigned parts)
{
    return text_of(linker, member->type, &member->qualifier, member->name, parts);
}

/* An implicit size matches a later declaration that is never indexed. */
static bool sizes_match(const Linker *linker, const Type *a, const Type *b)
{
    for (; is_array(a) && is_array(b); a = a->element, b = b->element) {
        bool is_open =
            is_implicitly_sized(linker, a) && is_implicitly_sized(linker, b) && !b->extent->implicit_size;
        if (a->extent->size != b->extent->size && !is_open)
            return false;
    }
    return is_array(a) == is_array(b);
}

/* Members. */

/* One that a redeclaration left out, or that extensions add to only some stages' gl_PerVertex. */
static bool may_be_unmatched(const Member *member)
{
    return member->type->basic == BASIC_VOID || member->qualifier.builtin == BUILTIN_SECONDARY_POSITION ||
           member->qualifier.builtin == BUILTIN_POSITION_PER_VIEW;
}

static const Member *member_at(const Structure *structure, uint32_t position)
{
    return position < structure->members.count ? &structure->members.items[position] : NULL;
}

/* Finds the first members that differ. One of them is null if the other has no counterpart. */
static bool find_differing_members(const Linker *linker, const Structure *first, const Structure *second,
                                   const Member *found[2])
{
    bool is_per_vertex = name_is(first->name, "gl_PerVertex");
    for (uint32_t i = 0, j = 0; i < first->members.count || j < second->members.count;) {
        const Member *a = found[0] = member_at(first, i);
        const Member *b = found[1] = member_at(second, j);
        if (a && b && a->name == b->name) {
            if (!same_innermost_type(a->type, b->type) || !sizes_match(linker, a->type, b->type))
                return true;
        } else if (a && may_be_unmatched(a)) {
            i++;
            continue;
        } else if (b && may_be_unmatched(b)) {
            j++;
            continue;
        } else if (!a || !b || !is_per_vertex) {
            return true;
        }
        i++;
        j++;
    }
    return false;
}

static bool compare_members(Comparison *comparison)
{
    Linker *linker = comparison->linker;
    const Structure *structure = side(comparison, 0)->type->structure;
    const char *block = structure->name->text;
    const Member *members[2];
    if (!find_differing_members(linker, structure, side(comparison, 1)->type->structure, members))
        return true;
    if (members[0] && members[1]) {
        LINK_REPORT_WITH(linker, ERROR_MEMBERS_DIFFER, block, side_stage(comparison, 0),
                         member_text(linker, members[0], SHOW_TYPE), side_stage(comparison, 1),
                         member_text(linker, members[1], SHOW_TYPE));
    } else {
        int owner = members[0] ? 0 : 1;
        const char *has = side_stage(comparison, owner);
        const char *lacks = side_stage(comparison, 1 - owner);
        LINK_REPORT_WITH(linker, ERROR_MEMBER_UNMATCHED, has, lacks, has, block, members[owner]->name->text,
                         lacks, block);
    }
    return false;
}

static bool layouts_differ(const Qualifier *a, const Qualifier *b, LayoutId id)
{
    return has_layout(a, id) != has_layout(b, id) || layout_value(a, id) != layout_value(b, id);
}

static void compare_member_layout(Comparison *comparison, const Member *members[2])
{
    Linker *linker = comparison->linker;
    const Qualifier *a = &members[0]->qualifier;
    const Qualifier *b = &members[1]->qualifier;
    const struct {
        const char *name;
        bool differs;
    } rules[] = {{"matrix", a->order != b->order},
                 {"offset", layouts_differ(a, b, LAYOUT_OFFSET)},
                 {"align", layouts_differ(a, b, LAYOUT_ALIGN)},
                 {"location", layouts_differ(a, b, LAYOUT_LOCATION)},
                 {"component", layouts_differ(a, b, LAYOUT_COMPONENT)}};
    bool differs = false;
    for (size_t i = 0; i < COUNT_OF(rules); i++) {
        if (rules[i].differs)
            LINK_REPORT_WITH(linker, ERROR_MEMBER_LAYOUTS_DIFFER, rules[i].name);
        differs |= rules[i].differs;
    }
    for (int which = 0; differs && which < 2; which++)
        link_add_detail(linker, NOTE_MEMBER_QUALIFIERS, side_stage(comparison, which),
                        interface_name(side(comparison, which))->text, members[which]->name->text,
                        member_text(linker, members[which], SHOW_QUALIFIERS));
}

static void compare_member_layouts(Comparison *comparison)
{
    Structure *second = side(comparison, 1)->type->structure;
    FOR_EACH (const Member, member, side(comparison, 0)->type->structure->members) {
        int position = member_index(comparison->linker->arena, second, member->name);
        if (position >= 0 && member->type->basic != BASIC_VOID)
            compare_member_layout(comparison, (const Member *[]){member, &second->members.items[position]});
    }
}

/* Types. */

/* Between stages, the dimension of vertices is not part of the type (section 4.3.4). */
static const Type *interface_type(const Comparison *comparison, int which)
{
    const Variable *variable = side(comparison, which);
    bool is_arrayed =
        is_array(variable->type) && is_arrayed_io(variable->qualifier, comparison->sides[which].stage);
    bool is_checked_apart =
        comparison->relation == SAME_STAGE && comparison->sides[which].stage == STAGE_GEOMETRY;
    return is_arrayed && (comparison->relation == STAGE_TO_NEXT || is_checked_apart) ? variable->type->element
                                                                                     : variable->type;
}

static bool dimensions_match(const Comparison *comparison)
{
    const Type *a = interface_type(comparison, 0);
    const Type *b = interface_type(comparison, 1);
    bool are_whole = a == side(comparison, 0)->type && b == side(comparison, 1)->type;
    if (are_whole && is_array(a) && is_array(b) &&
        (is_implicitly_sized(comparison->linker, a) || is_implicitly_sized(comparison->linker, b)))
        return true;
    return sizes_match(comparison->linker, a, b);
}

static void compare_types(Comparison *comparison)
{
    Linker *linker = comparison->linker;
    const Type *a = side(comparison, 0)->type;
    const Type *b = side(comparison, 1)->type;
    if (a->basic == b->basic && has_members(a) && a->structure->name == b->structure->name) {
        if (!compare_members(comparison))
            return;
    } else if (!same_innermost_type(a, b)) {
        LINK_REPORT(linker, ERROR_TYPES_DIFFER);
        show(comparison, SHOW_TYPE);
        return;
    }
    if (!dimensions_match(comparison)) {
        LINK_REPORT(linker, ERROR_ARRAY_SIZES_DIFFER);
        show(comparison, both_are_blocks(comparison) ? SHOW_TYPE | SHOW_BLOCK_NAME : SHOW_TYPE);
    }
    if (both_are_blocks(comparison))
        compare_member_layouts(comparison);
}

/* Qualifiers. */

static void compare_instance_names(Comparison *comparison)
{
    const Variable *a = side(comparison, 0);
    const Variable *b = side(comparison, 1);
    if (!both_are_blocks(comparison) || a->qualifier->storage != b->qualifier->storage)
        return;
    if (a->is_anonymous != b->is_anonymous && is_uniform_or_buffer(a->qualifier))
        LINK_REPORT(comparison->linker, ERROR_ANONYMOUS_AND_NAMED_BLOCK);
    if (a->is_anonymous != b->is_anonymous || (!a->is_anonymous && a->name != b->name)) {
        LINK_REPORT(comparison->linker, WARNING_INSTANCE_NAMES_DIFFER);
        show(comparison, 0);
    }
}

/* Those that may differ from one stage to the next. */
static void compare_stage_qualifiers(Comparison *comparison, uint32_t differences)
{
    Linker *linker = comparison->linker;
    if (differences & QUALIFIER_INVARIANT) {
        LINK_REPORT_WITH(linker, ERROR_QUALIFIER_IN_ONE_ONLY, "invariant");
        show(comparison, SHOW_QUALIFIERS);
    }
    if (differences & QUALIFIER_PRECISE) {
        LINK_REPORT_WITH(linker, ERROR_QUALIFIER_IN_ONE_ONLY, "precise");
        show(comparison, SHOW_PRECISION);
    }
    if (differences & (QUALIFIER_CENTROID | QUALIFIER_SMOOTH | QUALIFIER_FLAT | QUALIFIER_NOPERSPECTIVE |
                       QUALIFIER_SAMPLE | QUALIFIER_PATCH)) {
        LINK_REPORT(linker, ERROR_INTERPOLATIONS_DIFFER);
        show(comparison, SHOW_QUALIFIERS);
    }
}

static void compare_memory_qualifiers(Comparison *comparison, unsigned differences)
{
    /* In the order of their bits, and as the reference spells them here. */
    static const char names[][20] = {"coherent",          "devicecoherent",   "queuefamilycoherent",
                                     "workgroupcoherent", "subgroupcoherent", "shadercallcoherent",
                                     "nonprivate",        "volatil",          "nontemporal",
                                     "restrict",          "readonly",         "writeonly"};
    for (size_t bit = 0; bit < COUNT_OF(names); bit++) {
        if (differences >> bit & 1) {
            LINK_REPORT_WITH(comparison->linker, ERROR_MEMORY_QUALIFIERS_DIFFER, names[bit]);
            show(comparison, SHOW_QUALIFIERS);
        }
    }
}

static void compare_layouts(Comparison *comparison, const Qualifier *a, const Qualifier *b)
{
    const struct {
        const char *name;
        bool differs;
    } rules[] = {{"matrix", a->order != b->order},
                 {"packing", a->packing != b->packing},
                 {"location", has_layout(b, LAYOUT_LOCATION) && layouts_differ(a, b, LAYOUT_LOCATION)},
                 {"component", layouts_differ(a, b, LAYOUT_COMPONENT)},
                 {"index", layouts_differ(a, b, LAYOUT_INDEX)},
                 {"binding", has_layout(b, LAYOUT_BINDING) && layouts_differ(a, b, LAYOUT_BINDING)},
                 {"offset", has_layout(a, LAYOUT_BINDING) && layouts_differ(a, b, LAYOUT_OFFSET)}};
    for (size_t i = 0; i < COUNT_OF(rules); i++) {
        if (rules[i].differs) {
            LINK_REPORT_WITH(comparison->linker, ERROR_LAYOUTS_DIFFER, rules[i].name);
            show(comparison, SHOW_QUALIFIERS);
        }
    }
}

static void compare_qualifiers(Comparison *comparison)
{
    const Qualifier *a = side(comparison, 0)->qualifier;
    const Qualifier *b = side(comparison, 1)->qualifier;
    if (comparison->relation == SAME_STAGE && a->storage != b->storage) {
        LINK_REPORT(comparison->linker, ERROR_STORAGES_DIFFER);
        show(comparison, SHOW_QUALIFIERS);
    }
    compare_instance_names(comparison);
    if (comparison->relation != STAGE_TO_NEXT && a->precision != b->precision) {
        LINK_REPORT(comparison->linker, ERROR_PRECISIONS_DIFFER);
        show(comparison, SHOW_PRECISION);
    }
    if (comparison->relation == SAME_STAGE)
        compare_stage_qualifiers(comparison, a->flags ^ b->flags);
    compare_memory_qualifiers(comparison, a->memory ^ b->memory);
    compare_layouts(comparison, a, b);
}

/* Values. */

/* Compares the cells of two values of a type, and moves past them. */
static bool values_equal(const Type *type, const Cell **a, const Cell **b)
{
    if (has_members(type)) {
        for (int count = element_count(type); count > 0; count--)
            FOR_EACH (const Member, member, type->structure->members)
                if (!values_equal(member->type, a, b))
                    return false;
        return true;
    }
    for (int count = component_count(type); count > 0; count--, ++*a, ++*b)
        if ((*a)->u != (*b)->u && !(basic_is_float(type->basic) && (*a)->f == (*b)->f))
            return false;
    return true;
}

static void compare_initializers(Comparison *comparison)
{
    const Variable *first = side(comparison, 0);
    const Variable *second = side(comparison, 1);
    const Cell *a = first->value;
    const Cell *b = second->value;
    if (a && b && !(types_equal(first->type, second->type) && values_equal(first->type, &a, &b)))
        LINK_REPORT_WITH(comparison->linker, ERROR_INITIALIZERS_DIFFER, first->name->text);
}

static void show_side(const Comparison *comparison, int which)
{
    Linker *linker = comparison->linker;
    const Variable *variable = side(comparison, which);
    const char *stage = side_stage(comparison, which);
    const char *text =
        text_of(linker, variable->type, variable->qualifier, variable->name, comparison->shown);
    if (comparison->shown & SHOW_TYPE)
        link_add_detail(linker, NOTE_DECLARATION, stage, text);
    else if (both_are_blocks(comparison))
        link_add_detail(linker, NOTE_BLOCK_QUALIFIERS, stage, interface_name(variable)->text,
                        variable->name->text, text);
    else
        link_add_detail(linker, NOTE_VARIABLE_QUALIFIERS, stage, variable->name->text, text);
}

void compare_declarations(Linker *linker, Relation relation, Declaration first, Declaration second)
{
    Comparison comparison = {linker, relation, {first, second}};
    compare_types(&comparison);
    compare_qualifiers(&comparison);
    if (comparison.differs) {
        show_side(&comparison, 0);
        show_side(&comparison, 1);
    } else {
        compare_initializers(&comparison);
    }
}
