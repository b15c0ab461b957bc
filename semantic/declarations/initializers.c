/* Initialisers (section 4.1.11). A list in braces becomes the constructor of the type that it initialises. */
#include "ir/type_text.h"
#include "semantic/declarations/internal.h"
#include "semantic/expressions/expressions.h"
#include "semantic/nesting.h"

static bool is_braced(const Node *node)
{
    return node->kind == NODE_LIST && node->op == OP_NONE;
}

Node *sema_initializer_list(Sema *sema, Node *list, Node *item)
{
    if (!list)
        list = list_node(sema->arena, item->location, OP_NONE);
    list_add(sema->arena, list, item);
    return list;
}

Node *sema_braced_initializer(Sema *sema, Location location, Node *list)
{
    require_feature(sema, location, list ? FEATURE_INITIALIZER_LIST : FEATURE_NULL_INITIALIZER);
    return list ? list : list_node(sema->arena, location, OP_NONE);
}

/* What a list, or a part of one, is to become. */
typedef struct Goal {
    Location location;
    const Type *type;
    const Qualifier *qualifier; /* of the constructor */
} Goal;

static Node *convert_list(Sema *sema, Goal goal, Node *initializer);

static const char *goal_text(Sema *sema, Goal goal)
{
    return message_type_text(sema->unit, goal.type, goal.qualifier);
}

static bool convert_items(Sema *sema, Goal item_goal, Node *list)
{
    FOR_EACH (Node *, item, list->items) {
        if (!(*item = convert_list(sema, item_goal, *item)))
            return false;
    }
    return true;
}

/* The array takes its outer size from the list, and any inner sizes that it lacks from the first item. */
static Node *convert_array_list(Sema *sema, Goal goal, Node *list)
{
    if (!list->items.count) {
        report(sema, goal.location, ERROR_EMPTY_ARRAY_LIST);
        return NULL;
    }
    const Type *element = goal.type->element;
    if (!convert_items(sema, (Goal){goal.location, element, goal.qualifier}, list))
        return NULL;
    const Type *first = list->items.items[0]->type;
    if (has_unsized_dimension(element) && is_array(first))
        element = type_with_innermost(sema->arena, first, innermost_type(element));

    Extent extent = {.size = (int)list->items.count, .specialization = goal.type->extent->specialization};
    const Type *type = array_type(sema->arena, element, COPY(sema->arena, Extent, &extent));
    return build_constructor(sema, goal.location, type, goal.qualifier, list->items);
}

static bool convert_members(Sema *sema, Goal goal, Node *list)
{
    const Members *members = &goal.type->structure->members;
    if (members->count != list->items.count) {
        report(sema, goal.location, ERROR_LIST_MEMBER_COUNT);
        return false;
    }
    for (uint32_t i = 0; i < members->count; i++) {
        const Member *member = &members->items[i];
        Node **item = &list->items.items[i];
        *item = convert_list(sema, (Goal){goal.location, member->type, &member->qualifier}, *item);
        if (!*item)
            return false;
    }
    return true;
}

static bool convert_columns(Sema *sema, Goal goal, Node *list)
{
    if (list->items.count != goal.type->columns) {
        report(sema, goal.location, ERROR_LIST_COLUMN_COUNT, goal_text(sema, goal));
        return false;
    }
    return convert_items(sema, (Goal){goal.location, indexed_type(goal.type), goal.qualifier}, list);
}

static bool check_components(Sema *sema, Goal goal, const Node *list)
{
    if (list->items.count != goal.type->rows) {
        report(sema, goal.location, ERROR_LIST_COMPONENT_COUNT, goal_text(sema, goal));
        return false;
    }
    FOR_EACH (Node *const, item, list->items) {
        if (is_braced(*item) || !convert_implicitly(sema, OP_ASSIGN, indexed_type(goal.type), *item)) {
            report(sema, goal.location, ERROR_LIST_COMPONENT_TYPE, goal_text(sema, goal));
            return false;
        }
    }
    return true;
}

/* Null after an error. */
static Node *convert_list(Sema *sema, Goal goal, Node *initializer)
{
    if (!is_braced(initializer))
        return initializer;
    if (is_array(goal.type))
        return convert_array_list(sema, goal, initializer);

    bool is_valid = false;
    if (has_members(goal.type))
        is_valid = convert_members(sema, goal, initializer);
    else if (is_matrix(goal.type))
        is_valid = convert_columns(sema, goal, initializer);
    else if (is_vector(goal.type))
        is_valid = check_components(sema, goal, initializer);
    else
        report(sema, goal.location, ERROR_LIST_TYPE, goal_text(sema, goal));
    if (is_valid && !has_members(goal.type))
        check_list_items(sema, goal.location, goal.type, initializer);
    return is_valid ? build_constructor(sema, goal.location, goal.type, goal.qualifier, initializer->items)
                    : NULL;
}

static void adopt_sizes(Sema *sema, Location location, const Variable *variable, const Type *source)
{
    const Type *type = variable->type;
    for (; is_array(type) && is_sized_array(source); type = type->element, source = source->element)
        if (is_unsized_array(type))
            give_late_size(sema, location, variable->name, type->extent, source->extent->size);
}

static void change_qualifier(Sema *sema, Variable *variable, Storage storage, uint32_t added_flags)
{
    Qualifier qualifier = *variable->qualifier;
    qualifier.storage = (uint8_t)storage;
    qualifier.flags |= added_flags;
    variable->qualifier = qualifier_snapshot(sema->arena, qualifier);
}

static void demote(Sema *sema, Variable *variable)
{
    variable->qualifier = qualifier_snapshot(sema->arena, demoted(variable->qualifier));
}

static bool check_initializable(Sema *sema, Location location, Storage storage, bool is_null)
{
    switch (storage) {
    case STORAGE_TEMPORARY:
    case STORAGE_GLOBAL:
    case STORAGE_CONST: return true;
    case STORAGE_UNIFORM:
        if (has_feature(sema->unit, FEATURE_UNIFORM_INITIALIZER))
            return true;
        break;
    case STORAGE_SHARED:
        if (is_null)
            require_feature(sema, location, FEATURE_SHARED_INITIALIZER);
        else
            report(sema, location, ERROR_SHARED_INITIALIZER);
        return true;
    default: break;
    }
    report(sema, location, ERROR_CANNOT_INITIALIZE, storage_name(storage));
    reword(sema, NOTE_CANNOT_INITIALIZE, storage_name(storage));
    return false;
}

/* GL_EXT_null_initializer. */
static void initialize_to_null(Sema *sema, Location location, Variable *variable)
{
    if (has_unsized_dimension(variable->type))
        report(sema, location, ERROR_NULL_INITIALIZER_UNSIZED);
    else if (contents_of(variable->type) & CONTAINS(CONTENT_OPAQUE))
        report(sema, location, ERROR_NULL_INITIALIZER_OPAQUE);
    else
        change_qualifier(sema, variable, variable->qualifier->storage, QUALIFIER_NULL_INITIALIZED);
}

static void check_computed_global(Sema *sema, Location location)
{
    if (sema->options->relaxed_errors && !has_feature(sema->unit, FEATURE_COMPUTED_GLOBAL))
        report(sema, location, WARNING_NOT_IN_THIS_VERSION,
               feature_words(sema->unit, FEATURE_COMPUTED_GLOBAL, NULL));
    else
        require_feature(sema, location, FEATURE_COMPUTED_GLOBAL);
}

/* Applies the rules for an initialiser that is not constant (section 4.3.3). False if it is dropped. */
static bool check_constancy(Sema *sema, Location location, Variable *variable, const Node *initializer)
{
    Storage storage = variable->qualifier->storage;
    bool is_uniform = storage == STORAGE_UNIFORM;
    if (is_uniform ? is_known_constant(initializer->qualifier) : is_constant(initializer->qualifier))
        return true;

    if (is_uniform || (storage == STORAGE_CONST && at_global_scope(sema))) {
        report(sema, location, ERROR_INITIALIZER_NOT_CONSTANT, is_uniform ? "uniform" : "global const",
               message_type_text(sema->unit, variable->type, variable->qualifier));
        reword(sema, NOTE_INITIALIZER_NOT_CONSTANT, variable->name->text);
        demote(sema, variable);
        return false;
    }
    if (storage == STORAGE_CONST) {
        require_feature(sema, location, FEATURE_READ_ONLY_VARIABLE);
        change_qualifier(sema, variable, STORAGE_CONST_READ_ONLY, 0);
    } else if (at_global_scope(sema)) {
        check_computed_global(sema, location);
    }
    return true;
}

/* A constant or a uniform keeps its value itself, and no code initialises it. */
static void give_value(Sema *sema, Location location, Variable *variable, Node *initializer)
{
    Storage storage = variable->qualifier->storage;
    Node *value = convert_implicitly(sema, OP_ASSIGN, variable->type, initializer);
    bool has_value = value && (value->kind == NODE_CONSTANT || is_specialization_constant(value->qualifier));
    if (!has_value || !types_equal(variable->type, value->type)) {
        report(sema, location, ERROR_CONSTANT_INITIALIZER_TYPE, storage_name(storage));
        if (!value || !types_equal(variable->type, value->type))
            reword(sema, NOTE_CONSTANT_INITIALIZER_TYPE, variable->name->text,
                   glsl_type_name(sema->arena, variable->type),
                   glsl_type_name(sema->arena, initializer->type));
        demote(sema, variable);
    } else if (value->kind == NODE_CONSTANT) {
        variable->value = value->cells;
    } else {
        change_qualifier(sema, variable, STORAGE_CONST, QUALIFIER_SPECIALIZATION);
        variable->specialization = value;
        check_constant_nesting(sema, value);
    }
}

static Node *assign(Sema *sema, Location location, Variable *variable, Node *initializer)
{
    check_specialization_size(sema, location, initializer->type, "initializer");
    Node *target = variable_node(sema->arena, location, variable);
    Node *assignment = build_assignment(sema, location, target, initializer);
    if (!assignment)
        report_bad_assignment(sema, location, "=", target, initializer);
    return assignment;
}

Node *initialize_variable(Sema *sema, Location location, Variable *variable, Node *initializer)
{
    Storage storage = variable->qualifier->storage;

    bool is_null = is_braced(initializer) && !initializer->items.count;
    if (!check_initializable(sema, location, storage, is_null))
        return NULL;
    if (is_null) {
        initialize_to_null(sema, location, variable);
        return NULL;
    }

    check_array_as_value(sema, location, variable->type, FEATURE_ARRAY_INITIALIZER);
    const Qualifier *skeleton =
        is_braced(initializer) ? qualifier_snapshot(sema->arena, demoted(variable->qualifier)) : NULL;
    initializer = convert_list(sema, (Goal){location, variable->type, skeleton}, initializer);
    if (!initializer) {
        if (storage == STORAGE_CONST)
            demote(sema, variable);
        return NULL;
    }
    adopt_sizes(sema, location, variable, initializer->type);

    bool needs_constant =
        at_global_scope(sema)
            ? storage == STORAGE_CONST || storage == STORAGE_UNIFORM || is_es(sema->language)
            : storage == STORAGE_CONST && !version_at_least(sema->language, NEVER, 420);
    if (needs_constant)
        initializer = fold_where_required(sema, initializer);
    if (!check_constancy(sema, location, variable, initializer))
        return NULL;
    storage = variable->qualifier->storage;
    if (storage != STORAGE_CONST && storage != STORAGE_UNIFORM)
        return assign(sema, location, variable, initializer);
    give_value(sema, location, variable, initializer);
    return NULL;
}
