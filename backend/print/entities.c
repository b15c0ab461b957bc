#include "backend/print/entities.h"

#include "ir/type_text.h"

enum { LONGEST_VALUE = 400, MOST_MEMBERS_SHOWN = 32 };

/* Qualifiers. Each word is followed by a space. */

static void add_layout_item(Buffer *items, const char *word)
{
    if (*word)
        buffer_format(items, "%s%s", items->length ? ", " : "", word);
}

/* What every member inherits, or is given, would only be noise. */
static void add_layout(Buffer *out, const Qualifier *qualifier, bool is_member)
{
    static const uint8_t shown[] = {LAYOUT_LOCATION,    LAYOUT_COMPONENT,     LAYOUT_INDEX,
                                    LAYOUT_SET,         LAYOUT_BINDING,       LAYOUT_INPUT_ATTACHMENT_INDEX,
                                    LAYOUT_CONSTANT_ID, LAYOUT_PUSH_CONSTANT, LAYOUT_BUFFER_REFERENCE};
    Buffer items = {.arena = out->arena};
    for (const uint8_t *id = shown; id < shown + COUNT_OF(shown); id++) {
        if (!has_layout(qualifier, *id))
            continue;
        add_layout_item(&items, layout_spellings[*id].name);
        if (layout_spellings[*id].has_value)
            buffer_format(&items, " = %d", layout_value(qualifier, *id));
    }
    add_layout_item(&items, is_member ? "" : packing_name(qualifier->packing));
    add_layout_item(&items, qualifier->order == ORDER_ROW_MAJOR ? "row_major" : "");
    add_layout_item(&items, format_spelling(qualifier->format));
    if (items.length)
        buffer_format(out, "layout(%s) ", buffer_text(&items));
}

static void add_storage(Buffer *out, Storage storage)
{
    const char *name = storage_name(storage);
    if (storage_pipe(storage) != PIPE_NONE)
        buffer_add(out, storage_pipe(storage) == PIPE_INPUT ? "in " : "out ");
    else if (storage == STORAGE_CONST_READ_ONLY)
        buffer_add(out, "const ");
    else if (storage >= STORAGE_RAY_PAYLOAD &&
             storage <= STORAGE_CALLABLE_DATA_IN) /* dumps have the older names */
        buffer_format(out, "%.*sEXT ", (int)(strlen(name) - strlen("NV")), name);
    else if (storage > STORAGE_GLOBAL && storage != STORAGE_IN && storage < STORAGE_SPIRV_CLASS)
        buffer_format(out, "%s ", name);
}

static void add_qualifiers(Buffer *out, const Unit *unit, const Qualifier *qualifier, bool is_member)
{
    add_layout(out, qualifier, is_member);
    buffer_add(out, qualifier->flags & QUALIFIER_PRECISE ? "precise " : "");
    Qualifier written = *qualifier;
    written.flags &= (QUALIFIER_SPECIALIZATION - 1) & ~(QUALIFIER_PRECISE | QUALIFIER_SMOOTH);
    Buffer words = {.arena = out->arena};
    add_qualifier_flags_text(&words, &written);
    if (words.length)
        buffer_format(out, "%s ", buffer_text(&words) + 1);
    add_storage(out, qualifier->storage);
    if (qualifier->precision && (is_es(&unit->language) || qualifier->precision != PRECISION_HIGH))
        buffer_format(out, "%s ", precision_name(qualifier->precision));
}

/* Declarations. */

static void add_typed_name(Buffer *out, const Type *type, const Name *name)
{
    buffer_format(out, "%s%s%s", glsl_type_name(out->arena, innermost_type(type)), name->length ? " " : "",
                  name->text);
    add_dimensions(out, type);
}

static void add_function(Buffer *out, const Unit *unit, const Function *function)
{
    buffer_format(out, "%s %s(", spell_type(out->arena, function->type), function->name->text);
    FOR_EACH (Variable *const, parameter, function->parameters) {
        Qualifier qualifier = *(*parameter)->qualifier;
        qualifier.memory = function->row ? 0 : qualifier.memory; /* a built-in accepts them all */
        buffer_add(out, parameter == function->parameters.items ? "" : ", ");
        add_qualifiers(out, unit, &qualifier, true);
        add_typed_name(out, (*parameter)->type, (*parameter)->name);
    }
    buffer_add(out, !function->is_variadic ? ")" : function->parameters.count ? ", ...)" : "...)");
}

static void add_structure(Buffer *out, const Unit *unit, const Entity *entity)
{
    if (entity->type->basic == BASIC_SUBROUTINE) {
        buffer_format(out, "subroutine %s", entity->name->text);
        return;
    }
    const Structure *structure = entity->type->structure;
    if (entity->kind == ENTITY_BLOCK)
        add_qualifiers(out, unit, &structure->qualifier, false);
    buffer_format(out, "%s%s {\n", entity->kind == ENTITY_BLOCK ? "" : "struct ", entity->name->text);
    for (uint32_t i = 0; i < MINIMUM(structure->members.count, MOST_MEMBERS_SHOWN); i++) {
        buffer_add(out, "    ");
        add_typed_name(out, structure->members.items[i].type, structure->members.items[i].name);
        buffer_add(out, ";\n");
    }
    buffer_add(out, structure->members.count > MOST_MEMBERS_SHOWN ? "    ...\n}" : "}");
}

/* Section 5.4 has other forms too; this is the one with an argument for each part. */
static void add_constructor(Buffer *out, const Entity *entity)
{
    const Type *type = entity->type;
    uint32_t count = has_members(type) ? type->structure->members.count
                     : type->columns   ? type->columns
                                       : type->rows;
    buffer_format(out, "%s(", entity->name->text);
    for (uint32_t i = 0; i < count; i++) {
        buffer_add(out, i ? ", " : "");
        if (has_members(type))
            add_typed_name(out, type->structure->members.items[i].type,
                           type->structure->members.items[i].name);
        else if (is_matrix(type))
            buffer_format(out, "%s column%u", spell_type(out->arena, indexed_type(type)), i);
        else if (is_vector(type))
            buffer_format(out, "%s %c", spell_type(out->arena, indexed_type(type)), "xyzw"[i]);
        else
            buffer_add(out, type->basic == BASIC_SAMPLER ? "texture, sampler" : "value");
    }
    buffer_add_character(out, ')');
}

const char *entity_text(const Unit *unit, const Entity *entity)
{
    Buffer text = {.arena = &unit->context->arena};
    switch (entity->kind) {
    case ENTITY_VARIABLE:
    case ENTITY_PARAMETER:
        add_qualifiers(&text, unit, entity->variable->qualifier, false);
        add_typed_name(&text, entity->variable->type, entity->name);
        break;
    case ENTITY_MEMBER:
        add_qualifiers(&text, unit, &entity->member->qualifier, true);
        add_typed_name(&text, entity->member->type, entity->name);
        break;
    case ENTITY_SWIZZLE: add_typed_name(&text, entity->type, entity->name); break;
    case ENTITY_FUNCTION: add_function(&text, unit, entity->function); break;
    case ENTITY_CONSTRUCTOR: add_constructor(&text, entity); break;
    case ENTITY_STRUCT:
    case ENTITY_BLOCK: add_structure(&text, unit, entity); break;
    case ENTITY_MACRO:
    case ENTITY_LAYOUT: return entity->text;
    default: return entity->name->text;
    }
    return buffer_text(&text);
}

/* Values. */

static void add_scalar(Buffer *out, Basic basic, Cell cell)
{
    if (basic_is_float(basic))
        add_shortest_text(out, cell.f, basic == BASIC_DOUBLE);
    else
        add_json_cell(out, basic, cell);
    buffer_add(out, basic_class(basic) == CLASS_UNSIGNED ? "u" : "");
}

static void add_value(Buffer *out, const Type *type, const Cell *cells)
{
    if (is_scalar(type) || type->form != FORM_PLAIN) {
        add_scalar(out, type->basic, *cells);
        return;
    }
    bool is_struct = has_members(type) && !is_array(type);
    int count = is_array(type)  ? type->extent->size
                : is_struct     ? (int)type->structure->members.count
                : type->columns ? type->columns
                                : type->rows;
    buffer_format(out, "%s(", spell_type(out->arena, type));
    for (int i = 0; i < count; i++) {
        const Type *part = is_struct ? type->structure->members.items[i].type : indexed_type(type);
        buffer_add(out, i ? ", " : "");
        if (out->length > LONGEST_VALUE) {
            buffer_add(out, "...");
            break;
        }
        add_value(out, part, cells);
        cells += component_count(part);
    }
    buffer_add_character(out, ')');
}

const char *entity_value(const Unit *unit, const Entity *entity)
{
    const Contents unshown = CONTAINS(CONTENT_OPAQUE) | CONTAINS(BASIC_REFERENCE) | CONTAINS(BASIC_VOID) |
                             CONTAINS(CONTENT_SPECIALIZED_SIZE);
    if (entity->kind != ENTITY_VARIABLE || !entity->variable->value ||
        entity->variable->type->form != FORM_PLAIN || contents_of(entity->variable->type) & unshown)
        return "";
    Buffer text = {.arena = &unit->context->arena};
    add_value(&text, entity->variable->type, entity->variable->value);
    return buffer_text(&text);
}
