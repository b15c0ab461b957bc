/* Finding a program's active variables, and taking each apart as far as the shader's use of it reaches.
 * Every function left after linking counts, whether or not a constant condition guards its call. */
#include "backend/reflect/reflect.h"

#include "backend/reflect/types.h"
#include "support/capacity.h"

typedef struct Reflector {
    Context *context;
    Arena *arena;
    const ReflectOptions *options;
    Reflection *reflection;
    Map positions[REFLECTED_KIND_COUNT]; /* by interned name */
    uint32_t total;
    size_t name_bytes; /* of every visit to an entry */
    Map member_counts; /* of each Structure */
    Stage stage;
    const Options *stage_options;
    bool shows_inputs, shows_outputs;
    Map handled; /* the nodes inside a chain of selectors that has been reflected */
    Map uses;    /* the spellings of those chains, with their stages */
    Map blocks;  /* the position of each that this stage has used so far */
    Map offsets[PACKING_SCALAR + 1][ORDER_COLUMN_MAJOR + 1]; /* of the members of each Structure */

    /* The variable being taken apart. */
    Buffer name;
    Storage storage;
    int block_index;
    bool is_active;
} Reflector;

/* A part of a uniform or buffer variable. */
typedef struct Part {
    const Type *type;
    const Qualifier *qualifier;
    const Qualifier
        *holder; /* whose packing gives the strides: not always the block's. Imitates REFLECTED_PATHS. */
    int offset;  /* -1 outside blocks */
    int top_level_stride;
    int top_level_size;   /* plus one; 0 where only a use leads to it. Imitates REFLECTED_PATHS. */
    int active_size;      /* of an array of a basic type; 0 for all of it */
    bool is_block_member; /* itself, and not through a struct or an array */
    bool is_any_block;  /* of an array, by an indirect index, past which it is none. Imitates REFLECTED_PATHS.
                         */
    bool hides_indices; /* in a block, no element is named up to the first indirect index. Imitates
                           REFLECTED_PATHS. */
} Part;

/* The lists. */

static bool is_full(const Reflector *reflector)
{
    return reflector->total > MOST_REFLECTED_ENTRIES || reflector->name_bytes > MOST_REFLECTED_BYTES;
}

/* The entry with the current name. `is_new` says whether the caller has to fill it in. Null past the limit.
 */
static Reflected *entry_for_name(Reflector *reflector, ReflectedKind kind, bool *is_new)
{
    Reflection *reflection = reflector->reflection;
    reflector->name_bytes += reflector->name.length;
    const Name *name = intern(reflector->context, buffer_text(&reflector->name));
    const uint32_t *position = map_find(&reflector->positions[kind], name);
    *is_new = !position;
    if (position)
        return &reflection->lists[kind].items[*position];
    reflector->total++;
    if (is_full(reflector))
        return NULL;
    *map_slot(reflector->arena, &reflector->positions[kind], name) =
        COPY(reflector->arena, uint32_t, &reflection->lists[kind].count);
    VECTOR_PUSH(
        reflector->arena, reflection->lists[kind],
        (Reflected){.name = name->text, .location = -1, .member_count = -1, .top_level_array_size = -1});
    return &VECTOR_LAST(reflection->lists[kind]);
}

static void set_name(Reflector *reflector, const char *name)
{
    reflector->name.length = 0;
    buffer_add(&reflector->name, name);
}

static void add_index_to_name(Reflector *reflector, int index)
{
    buffer_format(&reflector->name, "[%d]", index);
}

static void add_member_to_name(Reflector *reflector, const Member *member)
{
    buffer_add(&reflector->name, reflector->name.length ? "." : "");
    buffer_add(&reflector->name, member->name->text);
}

static int outer_size(const Type *type)
{
    return is_array(type) ? default_size(type->extent) : 1;
}

/* Whether a type is one entry: a basic type or an array of one. */
static bool is_leaf(const Type *type)
{
    return !has_members(type) && !is_array_of_arrays(type);
}

/* Offsets and strides. */

static int array_stride(const Part *part)
{
    bool is_row_major = member_is_row_major(part->qualifier, part->holder->order == ORDER_ROW_MAJOR);
    return type_stride(part->type, part->holder->packing, is_row_major);
}

/* Offsets are kept, as a long block may be used as many times as it has members. */
static int member_offset(Reflector *reflector, const Type *type, const Qualifier *layout, uint32_t position)
{
    void **slot =
        map_slot(reflector->arena, &reflector->offsets[layout->packing][layout->order], type->structure);
    if (!*slot) {
        const Members *members = &type->structure->members;
        int *offsets = *slot = NEW_ARRAY(reflector->arena, int, members->count);
        int end = 0;
        for (uint32_t i = 0; i < members->count; i++)
            offsets[i] = place_member(reflector->stage_options, layout, &members->items[i], &end);
    }
    return ((const int *)*slot)[position];
}

/* The last member is measured in the block's matrix order, and not in its own. Imitates REFLECTED_PATHS. */
static int block_size(Reflector *reflector, const Variable *block)
{
    const Members *members = &block->type->structure->members;
    if (!members->count)
        return 0;
    const Qualifier *layout = block->qualifier;
    const Type *last = VECTOR_LAST(*members).type;
    bool is_row_major = layout->order == ORDER_ROW_MAJOR;
    int size = type_footprint(last, layout->packing, is_row_major).size;
    if (layout->packing == PACKING_SCALAR && is_unsized_array(last))
        size -= type_stride(last, layout->packing, is_row_major);
    return add_sizes(member_offset(reflector, block->type, layout, members->count - 1), size);
}

static void advance(Part *part, int64_t distance)
{
    if (part->offset >= 0)
        part->offset = (int)MINIMUM(part->offset + distance, INT32_MAX);
}

static Part member_part(Part whole, const Member *member, int offset)
{
    Part part = whole;
    part.type = member->type;
    part.qualifier = &member->qualifier;
    part.is_block_member = whole.type->basic == BASIC_BLOCK && !whole.is_any_block;
    advance(&part, offset);
    return part;
}

static Part element_part(Part array, int stride, int index)
{
    Part part = array;
    part.type = array.type->element;
    part.top_level_stride = array.top_level_stride ? array.top_level_stride : stride;
    part.is_block_member = false;
    advance(&part, (int64_t)stride * index);
    return part;
}

/* Uniforms and buffer variables. */

static bool lists_buffers_apart(const Reflector *reflector)
{
    return reflector->options->separate_buffers && reflector->storage == STORAGE_BUFFER;
}

/* OpenGL lists only the first element of an array that is itself a member of a buffer block. */
static bool shows_first_element_only(const Reflector *reflector, const Part *part)
{
    return reflector->options->strict_array_suffix && part->is_block_member &&
           reflector->storage == STORAGE_BUFFER;
}

static void add_leaf(Reflector *reflector, const Part *part)
{
    if (reflector->options->basic_array_suffix && is_array(part->type))
        add_index_to_name(reflector, 0);
    bool is_new;
    Reflected *entry = entry_for_name(
        reflector, lists_buffers_apart(reflector) ? REFLECTED_BUFFER_VARIABLE : REFLECTED_UNIFORM, &is_new);
    if (!entry)
        return;
    int size = part->active_size ? part->active_size : outer_size(part->type);
    if (is_new) {
        entry->offset = part->offset;
        entry->gl_type = gl_type_of(part->type);
        entry->index = reflector->block_index;
        entry->binding = layout_or_none(part->qualifier, LAYOUT_BINDING);
        entry->location = layout_or_none(part->qualifier, LAYOUT_LOCATION);
        entry->top_level_array_size = part->top_level_size - 1;
        entry->array_stride = is_array(part->type) ? array_stride(part) : 0;
        entry->top_level_array_stride = part->top_level_stride ? part->top_level_stride : entry->array_stride;
    }
    if (is_new || size > 1)
        entry->size = MAXIMUM(entry->size, size);
    if (reflector->is_active)
        entry->stages |= 1U << reflector->stage;
}

static void add_whole(Reflector *reflector, Part part);

static void add_elements(Reflector *reflector, Part part)
{
    int stride = part.offset >= 0 ? array_stride(&part) : 0;
    part.holder = part.qualifier;
    int count = shows_first_element_only(reflector, &part) ? 1 : MAXIMUM(outer_size(part.type), 1);
    size_t length = reflector->name.length;
    for (int i = 0; i < count && !is_full(reflector); i++) {
        reflector->name.length = length;
        add_index_to_name(reflector, i);
        add_whole(reflector, element_part(part, stride, i));
    }
}

static void add_members(Reflector *reflector, Part part)
{
    size_t length = reflector->name.length;
    int end = 0;
    FOR_EACH (const Member, member, part.type->structure->members) {
        if (is_full(reflector))
            break;
        add_member_to_name(reflector, member);
        Part inner =
            member_part(part, member, place_member(reflector->stage_options, part.qualifier, member, &end));
        inner.holder = inner.qualifier;
        inner.top_level_size =
            part.type->basic == BASIC_BLOCK ? outer_size(member->type) + 1 : part.top_level_size;
        add_whole(reflector, inner);
        reflector->name.length = length;
    }
}

static void add_whole(Reflector *reflector, Part part)
{
    if (is_leaf(part.type))
        add_leaf(reflector, &part);
    else if (is_array(part.type))
        add_elements(reflector, part);
    else
        add_members(reflector, part);
}

/* Follows selectors, outermost last, from a part down to what they select. An indirect index selects
 * every element. */
static void add_selected(Reflector *reflector, Part part, Node *const *selectors, uint32_t count)
{
    if (!count) {
        /* A buffer's struct is not active if it is used whole. Imitates REFLECTED_PATHS. */
        if (shows_first_element_only(reflector, &part) && has_members(part.type) && !is_array(part.type))
            reflector->is_active = false;
        add_whole(reflector, part);
        return;
    }
    const Node *selector = selectors[count - 1];
    if (selector->op == OP_MEMBER) {
        int offset = member_offset(reflector, part.type, part.qualifier, (uint32_t)selector->right->cells->i);
        add_member_to_name(reflector, selected_member(selector));
        add_selected(reflector, member_part(part, selected_member(selector), offset), selectors, count - 1);
        return;
    }
    bool is_direct = selector->op == OP_INDEX_DIRECT;
    bool is_first_only = shows_first_element_only(reflector, &part);
    int first = is_direct && !is_first_only ? (int)selector->right->cells->i : 0;
    int size = is_direct || is_first_only ? 1 : MAXIMUM(outer_size(part.type), 1);
    int stride = array_stride(&part);
    size_t length = reflector->name.length;
    for (int i = 0; i < size && !is_full(reflector); i++) {
        Part element = element_part(part, stride, is_direct && part.hides_indices ? 0 : first + i);
        element.qualifier = selector->qualifier;
        element.hides_indices &= is_direct;
        element.holder = is_direct ? part.holder : part.qualifier;
        reflector->name.length = length;
        if (!part.hides_indices)
            add_index_to_name(reflector, first + i);
        add_selected(reflector, element, selectors, count - 1);
    }
}

/* Blocks. */

static int count_members(Reflector *reflector, const Type *type)
{
    if (!has_members(type))
        return 1;
    const int64_t *known = map_find(&reflector->member_counts, type->structure);
    if (known)
        return (int)*known;
    bool is_first_only = reflector->options->strict_array_suffix && type->basic == BASIC_BLOCK &&
                         reflector->storage == STORAGE_BUFFER;
    int64_t count = 0;
    FOR_EACH (const Member, member, type->structure->members) {
        int64_t repeats = has_members(member->type) && is_sized_array(member->type) && !is_first_only
                              ? default_element_count(member->type)
                              : 1;
        count = MINIMUM(count + repeats * count_members(reflector, member->type), INT32_MAX);
    }
    *map_slot(reflector->arena, &reflector->member_counts, type->structure) =
        COPY(reflector->arena, int64_t, &count);
    return (int)count;
}

/* Lists a block, or each in an array of them, and returns the position of the first. */
static int add_blocks(Reflector *reflector, const Variable *block, const Type *type, bool is_used)
{
    if (is_array(type)) {
        int first = 0;
        size_t length = reflector->name.length;
        for (int i = 0; i < default_size(type->extent) && !is_full(reflector); i++) {
            reflector->name.length = length;
            add_index_to_name(reflector, i);
            int position = add_blocks(reflector, block, type->element, is_used);
            first = i ? first : position;
        }
        return first;
    }
    ReflectedKind kind = lists_buffers_apart(reflector) ? REFLECTED_BUFFER_BLOCK : REFLECTED_UNIFORM_BLOCK;
    bool is_new;
    Reflected *entry = entry_for_name(reflector, kind, &is_new);
    if (!entry)
        return 0;
    if (is_new)
        *entry = (Reflected){.name = entry->name,
                             .offset = -1,
                             .gl_type = -1,
                             .size = block_size(reflector, block),
                             .index = (int)(entry - reflector->reflection->lists[kind].items),
                             .binding = layout_or_none(block->qualifier, LAYOUT_BINDING),
                             .location = -1,
                             .top_level_array_size = -1,
                             .member_count = count_members(reflector, type)};
    if (is_used)
        entry->stages |= 1U << reflector->stage;
    return entry->index;
}

static void add_inactive_members(Reflector *reflector, Part block)
{
    reflector->is_active = false;
    add_members(reflector, block);
    reflector->is_active = true;
}

/* Starts on a variable, and lists it if it is a block that is new to the stage. */
static Part begin_variable(Reflector *reflector, const Node *node, bool is_used)
{
    const Variable *variable = node->variable;
    Part part = {node->type, variable->qualifier, variable->qualifier, .offset = -1};
    reflector->storage = variable->qualifier->storage;
    reflector->block_index = -1;
    reflector->is_active = is_used;
    set_name(reflector, interface_name(variable)->text);
    if (variable->type->basic != BASIC_BLOCK)
        return part;

    part.type = innermost_type(variable->type);
    part.hides_indices = !reflector->options->strict_array_suffix;
    part.offset = 0;
    const int *position = map_find(&reflector->blocks, variable);
    reflector->block_index = position ? *position : add_blocks(reflector, variable, variable->type, is_used);
    set_name(reflector, variable->is_anonymous ? "" : interface_name(variable)->text);
    if (is_used && !position) {
        *map_slot(reflector->arena, &reflector->blocks, variable) =
            COPY(reflector->arena, int, &reflector->block_index);
        if (reflector->options->all_block_variables)
            add_inactive_members(reflector, part);
    }
    return part;
}

/* Uses. */

static bool selects_part(const Node *node)
{
    return node->kind == NODE_BINARY && is_selector(node->op) &&
           (is_array(node->left->type) || has_members(node->left->type));
}

/* A use may stand for many entries, and its repetitions add none. */
static bool is_repeated(Reflector *reflector, const Node *top, const Node *base)
{
    Buffer *spelling = &reflector->name;
    spelling->length = 0;
    buffer_format(spelling, "%d %u", reflector->stage, (unsigned)base->variable->index);
    for (const Node *node = top; node != base; node = node->left)
        buffer_format(spelling, " %d", node->op == OP_INDEX_INDIRECT ? -1 : (int)node->right->cells->i);
    void **slot =
        map_slot(reflector->arena, &reflector->uses, intern(reflector->context, buffer_text(spelling)));
    bool was_seen = *slot != NULL;
    *slot = reflector;
    return was_seen;
}

static void add_use(Reflector *reflector, Node *top)
{
    const Node *base = base_of(top, false);
    if (base->kind != NODE_VARIABLE || !is_uniform_or_buffer(base->qualifier) ||
        map_find(&reflector->handled, top))
        return;
    Nodes selectors = {0};
    bool is_any_block = false;
    for (Node *node = top; node != base; node = node->left) {
        *map_slot(reflector->arena, &reflector->handled, node->left) = node;
        if (node->op == OP_MEMBER && node->left->type->basic == BASIC_REFERENCE)
            selectors.count = 0; /* what a reference points to is not part of the variable */
        else if (node->left->type->basic != BASIC_BLOCK || node->op == OP_MEMBER)
            VECTOR_PUSH(reflector->arena, selectors, node);
        else
            is_any_block |= node->op == OP_INDEX_INDIRECT;
    }
    if (is_repeated(reflector, top, base))
        return;
    Part part = begin_variable(reflector, base, true);
    part.is_any_block = is_any_block;
    /* An index into an array of a basic type only tells how much of it is active. */
    uint32_t skipped = selectors.count && is_leaf(selectors.items[0]->left->type);
    if (skipped && selectors.items[0]->op == OP_INDEX_DIRECT)
        part.active_size = (int)MINIMUM(selectors.items[0]->right->cells->i + 1, INT32_MAX);
    add_selected(reflector, part, skipped ? selectors.items + 1 : selectors.items, selectors.count - skipped);
}

/* Inputs and outputs. */

static void add_pipe_leaf(Reflector *reflector, ReflectedKind kind, const Type *type,
                          const Qualifier *qualifier)
{
    bool is_new;
    Reflected *entry = entry_for_name(reflector, kind, &is_new);
    if (!entry)
        return;
    if (is_new) {
        entry->gl_type = gl_type_of(type);
        entry->size = outer_size(type);
        entry->binding = layout_or_none(qualifier, LAYOUT_BINDING);
        entry->location = layout_or_none(qualifier, LAYOUT_LOCATION);
    }
    entry->stages |= 1U << reflector->stage;
}

static void add_pipe_parts(Reflector *reflector, ReflectedKind kind, const Type *type,
                           const Qualifier *qualifier)
{
    size_t length = reflector->name.length;
    if (is_leaf(type)) {
        if (reflector->options->basic_array_suffix && is_array(type))
            add_index_to_name(reflector, 0);
        add_pipe_leaf(reflector, kind, type, qualifier);
    } else if (is_array(type)) {
        for (int i = 0; i < MAXIMUM(outer_size(type), 1) && !is_full(reflector); i++) {
            reflector->name.length = length;
            add_index_to_name(reflector, i);
            add_pipe_parts(reflector, kind, type->element, qualifier);
        }
    } else {
        for (uint32_t i = 0; i < type->structure->members.count && !is_full(reflector); i++) {
            const Member *member = &type->structure->members.items[i];
            reflector->name.length = length;
            add_member_to_name(reflector, member);
            add_pipe_parts(reflector, kind, member->type, &member->qualifier);
        }
    }
}

static void add_pipe_variable(Reflector *reflector, const Variable *variable)
{
    bool is_input = is_pipe_input(variable->qualifier);
    if (is_input ? !reflector->shows_inputs
                 : !reflector->shows_outputs || !is_pipe_output(variable->qualifier))
        return;
    ReflectedKind kind = is_input ? REFLECTED_INPUT : REFLECTED_OUTPUT;
    const Type *type = variable->type;
    set_name(reflector, variable->name->text);
    if (!reflector->options->unwrap_io_blocks) {
        add_pipe_leaf(reflector, kind, type, variable->qualifier);
        return;
    }
    if (type->basic == BASIC_BLOCK) {
        set_name(reflector, variable->is_anonymous ? "" : type->structure->name->text);
        type = is_array(type) ? type->element : type;
    }
    add_pipe_parts(reflector, kind, type, variable->qualifier);
}

/* Stages. */

static bool visit(Node *node, void *state)
{
    Reflector *reflector = state;
    if (selects_part(node)) {
        add_use(reflector, node);
    } else if (node->kind == NODE_VARIABLE) {
        if (node->qualifier->storage == STORAGE_UNIFORM)
            add_use(reflector, node);
        if (storage_pipe(node->qualifier->storage) != PIPE_NONE && !is_repeated(reflector, node, node))
            add_pipe_variable(reflector, node->variable);
    }
    return true;
}

/* OpenGL counts all of a block as active if its layout is one that programs can share. */
static bool is_wholly_active(const Reflector *reflector, const Variable *variable)
{
    const Qualifier *qualifier = variable->qualifier;
    return variable->type->basic == BASIC_BLOCK &&
           (qualifier->packing == PACKING_STD140 || qualifier->packing == PACKING_SHARED) &&
           ((qualifier->storage == STORAGE_UNIFORM && reflector->options->shared_std140_uniform_blocks) ||
            (qualifier->storage == STORAGE_BUFFER && reflector->options->shared_std140_buffer_blocks));
}

static void reflect_stage(Reflector *reflector, const Unit *unit)
{
    walk_unit(unit, visit, reflector);
    FOR_EACH (Variable *const, object, unit->linker_objects) {
        if (is_wholly_active(reflector, *object))
            add_whole(
                reflector,
                begin_variable(reflector, variable_node(reflector->arena, NO_LOCATION, *object), false));
        else if (reflector->options->all_io_variables)
            add_pipe_variable(reflector, *object);
    }
    /* Unless inactive variables are listed, a stage is credited with all that is listed so far. Imitates
     * REFLECTED_PATHS. */
    if (!reflector->options->all_block_variables) {
        FOR_EACH (Reflected, entry, reflector->reflection->lists[REFLECTED_UNIFORM])
            entry->stages |= 1U << reflector->stage;
        FOR_EACH (Reflected, entry, reflector->reflection->lists[REFLECTED_BUFFER_VARIABLE])
            entry->stages |= 1U << reflector->stage;
    }
    for (int axis = 0; reflector->stage == STAGE_COMPUTE && axis < 3; axis++) {
        reflector->reflection->local_size[axis] = local_size(&unit->modes, axis);
        reflector->reflection->tile_shading_rate[axis] = unit->modes.tile_shading_rate[axis].value;
    }
}

Reflection *reflect_program(Program *program, const ReflectOptions *options)
{
    Context *context = program->context;
    Arena *arena = &context->arena;
    Reflector reflector = {context, arena, options, NEW(arena, Reflection), .name.arena = arena};
    unsigned present = 0;
    for (Stage stage = 0; stage < STAGE_COUNT; stage++)
        present |= (unsigned)(program->stages[stage] != NULL) << stage;
    for (Stage stage = 0; stage < STAGE_COUNT; stage++) {
        if (!(present >> stage & 1))
            continue;
        if (!has_call_tree(program->stages[stage]))
            break;
        reflector.stage = stage;
        reflector.stage_options = program->stages[stage]->options;
        reflector.shows_inputs =
            options->intermediate_io ? !(present & ((1U << stage) - 1)) : stage == STAGE_VERTEX;
        reflector.shows_outputs = options->intermediate_io ? present >> stage == 1 : stage == STAGE_FRAGMENT;
        reflect_stage(&reflector, program->stages[stage]);
    }
    if (!is_full(&reflector))
        return reflector.reflection;
    if (reflector.total > MOST_REFLECTED_ENTRIES)
        report_capacity(&program->log, NO_LOCATION, MOST_REFLECTED_ENTRIES);
    else
        report_capacity(&program->log, NO_LOCATION, MOST_REFLECTED_BYTES);
    return NEW(arena, Reflection);
}
