/* Expressions under the relaxed Vulkan rules. A member that was lifted out of its struct is declared under
 * its path, so the ordinary scopes find it. */
#include "support/messages/relaxed.h"
#include "semantic/expressions/internal.h"
#include "semantic/names.h"
#include "semantic/types/lifting.h"

/* Lifted members. */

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
    /* Imitates LIFTED_PLACE. */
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
        VECTOR_PUSH(sema->scratch, *arguments, use_lifted(sema, argument->location, member, has_path));
}

/* The counters' functions that have no overload for a uint. */

static Node *uint_node(Sema *sema, Location location, uint32_t value)
{
    return scalar_node(sema->arena, location, BASIC_UINT, (Cell){.u = value});
}

static Node *add_atomically(Sema *sema, Location location, Nodes arguments, uint32_t amount)
{
    PendingCall *call =
        sema_call_of_expression(sema, sema_name(sema, location, intern(sema->context, "atomicAdd")));
    FOR_EACH (Node *, argument, arguments)
        sema_argument(sema, call, location, *argument);
    return sema_call(sema, location, sema_argument(sema, call, location, uint_node(sema, location, amount)));
}

/* Section 8.10: a decrement gives the value after it, and an increment the value before. */
Node *call_counter_function(Sema *sema, Location location, const Name *name, Nodes arguments)
{
    if (name_is(name, "atomicCounterIncrement"))
        return add_atomically(sema, location, arguments, 1);
    if (name_is(name, "atomicCounterDecrement"))
        return sema_binary(sema, location, OP_SUBTRACT, add_atomically(sema, location, arguments, UINT32_MAX),
                           uint_node(sema, location, 1));
    return name_is(name, "atomicCounter") && arguments.count == 1 ? arguments.items[0] : NULL;
}
