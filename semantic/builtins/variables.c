/* Makes a built-in variable from its row when a shader first mentions it (chapter 7). */
#include "semantic/builtins/variables.h"

#include "semantic/builtins/variable_rows.h"

#include "builtin_variables.inc"

/* GL_EXT_ray_tracing: an invocation of these may resume in another subgroup. */
enum { IN_MOVABLE_STAGES = IN_RAY_TRACING & ~IN_ANY_HIT };

static Name *name_at(Sema *sema, int position)
{
    return intern(sema->context, NAME_INDEX_TEXT(variable_names, position));
}

static const Extension *extensions_of(const VariableRow *row)
{
    return row->extensions[0] ? row->extensions : NULL;
}

static int amount(const Sema *sema, Quantity quantity)
{
    return quantity.is_limit ? limit(sema, quantity.value) : quantity.value;
}

static Symbol *builtin_symbol(const Name *name)
{
    Symbol *symbol = name->meaning.symbol;
    while (symbol && (symbol->kind == SYMBOL_FUNCTION || !symbol->variable->is_builtin))
        symbol = symbol->shadowed;
    return symbol;
}

Symbol *find_builtin(Sema *sema, Name *name)
{
    seek_among_builtins(sema, name);
    return builtin_symbol(name);
}

Qualifier initial_output_layout(Sema *sema)
{
    Qualifier qualifier = {0};
    if (in_stages(sema->language, IN_VERTEX | IN_TESSELLATION | IN_GEOMETRY))
        layout_set(sema->arena, &qualifier, LAYOUT_XFB_BUFFER, 0);
    if (sema->language->stage == STAGE_GEOMETRY)
        layout_set(sema->arena, &qualifier, LAYOUT_STREAM, 0);
    return qualifier;
}

static Qualifier qualifier_of(Sema *sema, const VariableRow *row)
{
    const Language *language = sema->language;
    Pipe pipe = storage_pipe(row->storage);
    Qualifier qualifier = pipe == PIPE_OUTPUT ? initial_output_layout(sema) : (Qualifier){0};
    qualifier.storage = row->storage;
    qualifier.builtin = row->meaning;
    qualifier.flags = row->flags;
    if (row->precision_is_for_es ? is_es(language) : obeys_precision(sema))
        qualifier.precision = row->precision;
    if (language->stage != STAGE_FRAGMENT)
        qualifier.flags &= ~(uint32_t)QUALIFIER_FLAT;
    if (language->stage != (pipe == PIPE_OUTPUT ? STAGE_VERTEX : STAGE_FRAGMENT))
        qualifier.flags &= ~(uint32_t)QUALIFIER_SMOOTH;
    if (row->is_volatile && in_stages(language, IN_MOVABLE_STAGES))
        qualifier.memory = MEMORY_VOLATILE;
    if (row->is_located)
        layout_set(sema->arena, &qualifier, LAYOUT_LOCATION, 0);
    return qualifier;
}

static const Type *type_of(Sema *sema, const VariableRow *row);

static const Type *aggregate_type(Sema *sema, const VariableRow *row)
{
    Situation situation = situation_of(sema->language);
    Structure *structure = NEW(sema->arena, Structure);
    structure->name = name_at(sema, row->type_name);
    int previous_name = 0;
    for (const VariableRow *part = row + 1; part <= row + row->member_count; part++) {
        if (part->name == previous_name || !condition_holds(part->visible, situation))
            continue;
        previous_name = part->name;
        Member member = {name_at(sema, part->name), type_of(sema, part), qualifier_of(sema, part),
                         .extensions = extensions_of(part)};
        VECTOR_PUSH(sema->arena, structure->members, member);
    }
    return structure_type(sema->arena, row->kind == VARIABLE_ROW_BLOCK ? BASIC_BLOCK : BASIC_STRUCT,
                          structure);
}

static const Type *type_of(Sema *sema, const VariableRow *row)
{
    const Type *type = row->member_count ? aggregate_type(sema, row)
                       : row->type_name  ? find_builtin(sema, name_at(sema, row->type_name))->variable->type
                                         : type_of_shape(sema->arena, row->shape);
    if (row->storage == STORAGE_CONST)
        return type;
    for (int i = row->quantity_count - 1; i >= 0; i--)
        type = sized_array_type(sema->arena, type,
                                MAXIMUM(amount(sema, row->quantities[i]), row->quantities[i].is_limit));
    return type;
}

static Variable *new_builtin(Sema *sema, Name *name, const Type *type, Qualifier qualifier)
{
    Variable *variable = new_variable(sema->context, NO_LOCATION, name, type, qualifier);
    variable->is_builtin = true;
    /* A copy, which keeps this type for the uses before any redeclaration. */
    if (is_unsized_array(type) || type->basic == BASIC_BLOCK)
        VECTOR_PUSH(sema->arena, sema->unit->unlisted, COPY(sema->arena, Variable, variable));
    return variable;
}

static Variable *variable_of(Sema *sema, Name *name, const VariableRow *row)
{
    Qualifier qualifier = row->kind == VARIABLE_ROW_STRUCT ? (Qualifier){0} : qualifier_of(sema, row);
    Variable *variable = new_builtin(sema, name, type_of(sema, row), qualifier);
    if (row->storage == STORAGE_CONST) {
        Cell *cells = NEW_ARRAY(sema->arena, Cell, row->quantity_count);
        for (int i = 0; i < row->quantity_count; i++)
            cells[i].i = amount(sema, row->quantities[i]);
        variable->value = cells;
    }
    return variable;
}

/* The block keeps this name in dumps until it is adopted, which only ESSL's can escape. */
static void declare_anonymous_builtin(Sema *sema, const VariableRow *row)
{
    Variable *block = variable_of(sema, intern(sema->context, "anon@1"), row);
    block->is_anonymous = true;
    const Members *members = &block->type->structure->members;
    for (uint32_t i = 0; i < members->count; i++) {
        Symbol *symbol =
            add_lasting_symbol(sema, BUILTIN_DEPTH, members->items[i].name, SYMBOL_MEMBER, block);
        symbol->member = i;
        symbol->extensions = members->items[i].extensions;
    }
}

static void declare_row(Sema *sema, Name *name, int position, const VariableRow *row)
{
    SymbolKind kind = row->kind == VARIABLE_ROW_STRUCT ? SYMBOL_TYPE : SYMBOL_VARIABLE;
    Variable *variable;
    if (row->kind == VARIABLE_ROW_BLOCK && position == row->type_name) {
        kind = SYMBOL_BLOCK_NAME;
        variable = new_builtin(sema, name, scalar_type(BASIC_VOID), *plain_qualifier(row->storage));
    } else if (row->name == 0) {
        declare_anonymous_builtin(sema, row);
        return;
    } else if (row->kind == VARIABLE_ROW_ALIAS) {
        variable = find_builtin(sema, name_at(sema, row->type_name))->variable;
    } else {
        variable = variable_of(sema, name, row);
    }
    add_lasting_symbol(sema, BUILTIN_DEPTH, name, kind, variable)->extensions = extensions_of(row);
}

/* The candidate that declares a name in a language, or null. */
static const Candidate *visible_candidate(const Language *language, int position)
{
    Situation situation = situation_of(language);
    for (int i = first_candidates[position]; i < first_candidates[position + 1]; i++) {
        const VariableRow *row = &variable_rows[candidates[i].row];
        if (condition_holds(row->visible & variable_rows[candidates[i].own_row].visible, situation) &&
            (!row->is_offered || any_extension_is_on(language, row->extensions)))
            return &candidates[i];
    }
    return NULL;
}

static const VariableRow *visible_row(Sema *sema, int position)
{
    const Candidate *candidate = visible_candidate(sema->language, position);
    return candidate ? &variable_rows[candidate->row] : NULL;
}

const VariableRow *builtin_variable_row(const Language *language, const Name *name)
{
    int position = NAME_INDEX_FIND(variable_names, name);
    const Candidate *candidate = position < 0 ? NULL : visible_candidate(language, position);
    return candidate ? &variable_rows[candidate->own_row] : NULL;
}

NO_INLINE void instantiate_builtin_variable(Sema *sema, Name *name)
{
    name->meaning.semantic_flags |= SOUGHT_AMONG_BUILTINS;
    if (!name_starts_with(name, "gl_"))
        return;
    int position = NAME_INDEX_FIND(variable_names, name);
    const VariableRow *row = position < 0 || builtin_symbol(name) ? NULL : visible_row(sema, position);
    if (row)
        declare_row(sema, name, position, row);
}

const char *builtin_variable_spelling(Sema *sema, uint32_t position)
{
    if (position + 1 >= COUNT_OF(first_candidates))
        return NULL;
    return visible_row(sema, (int)position) ? NAME_INDEX_TEXT(variable_names, position) : "";
}

/* A copy whose sizes and members can change without earlier uses seeing it. */
static const Type *unshared_type(Sema *sema, const Type *type)
{
    if (is_array(type))
        return array_type(sema->arena, unshared_type(sema, type->element),
                          COPY(sema->arena, Extent, type->extent));
    if (type->basic != BASIC_BLOCK)
        return type;
    Structure *copy = NEW(sema->arena, Structure);
    copy->name = type->structure->name;
    FOR_EACH (const Member, member, type->structure->members) {
        Member own = *member;
        own.type = unshared_type(sema, member->type);
        VECTOR_PUSH(sema->arena, copy->members, own);
    }
    return structure_type(sema->arena, BASIC_BLOCK, copy);
}

void move_builtin_to_global_scope(Sema *sema, Symbol *symbol)
{
    if (symbol->depth != BUILTIN_DEPTH)
        return;
    symbol->depth = GLOBAL_DEPTH;
    if (symbol->variable->is_used)
        symbol->variable->type = unshared_type(sema, symbol->variable->type);
    if (symbol->kind == SYMBOL_MEMBER) {
        name_anonymous_block(sema, symbol->variable);
        FOR_EACH (const Member, member, symbol->variable->type->structure->members)
            builtin_symbol(member->name)->depth = GLOBAL_DEPTH;
    }
}

void adopt_builtin(Sema *sema, Symbol *symbol)
{
    if (symbol->depth == BUILTIN_DEPTH)
        add_linker_object(sema, symbol->variable);
    move_builtin_to_global_scope(sema, symbol);
}

void use_builtin_variable(Sema *sema, Symbol *symbol)
{
    /* Imitates TESSELLATION_INPUT_UNLISTED. */
    const Type *type = symbol->variable->type;
    if (symbol->depth == BUILTIN_DEPTH && !is_sized_array(type) && type_contains(type, is_unsized_array))
        adopt_builtin(sema, symbol);
}

void update_work_group_size(Sema *sema)
{
    const Modes *modes = &sema->unit->modes;
    Symbol *symbol = find_builtin(sema, intern(sema->context, "gl_WorkGroupSize"));
    adopt_builtin(sema, symbol);
    Qualifier qualifier = *symbol->variable->qualifier;
    Cell *cells = NEW_ARRAY(sema->arena, Cell, 3);
    for (int axis = 0; axis < 3; axis++) {
        cells[axis].i = local_size(modes, axis);
        if (modes->local_size_id[axis].is_set)
            qualifier.flags |= QUALIFIER_SPECIALIZATION;
    }
    symbol->variable->value = cells;
    symbol->variable->qualifier = qualifier_snapshot(sema->arena, qualifier);
}

static void link_if_visible(Sema *sema, const char *name)
{
    const Symbol *symbol = find_builtin(sema, intern(sema->context, name));
    if (symbol && (!symbol->extensions || any_extension_is_on(sema->language, symbol->extensions)))
        add_linker_object(sema, symbol->variable);
}

void builtin_variables_finish(Sema *sema)
{
    if (sema->language->stage == STAGE_VERTEX) {
        link_if_visible(sema, "gl_VertexID");
        link_if_visible(sema, "gl_InstanceID");
    }
    if (sema->language->requested[GL_EXT_opacity_micromap_ray_query_mode]) {
        const Symbol *mode = find_builtin(sema, intern(sema->context, "gl_EnableOpacityMicromapEXT"));
        if (mode && mode->depth != BUILTIN_DEPTH)
            sema->unit->modes.opacity_micromap_mode = mode->variable;
    }
}

size_t builtin_variable_name_count(void)
{
    return COUNT_OF(first_candidates) - 1;
}

Name *builtin_variable_name(Sema *sema, size_t position)
{
    return name_at(sema, (int)position);
}

BuiltinLevel builtin_variable_level(Sema *sema, const Name *name)
{
    const VariableRow *row = visible_row(sema, NAME_INDEX_FIND(variable_names, name));
    bool is_common = storage_pipe(row->storage) == PIPE_NONE && !condition_depends_on_stage(row->visible);
    if (row->quantities[0].is_limit && !(row->flags & QUALIFIER_PER_VIEW))
        return LEVEL_LIMITS;
    return is_common ? LEVEL_COMMON : LEVEL_STAGE;
}
