/* Lists the built-ins as the reference does: in three levels, each in order of mangled name. */
#include "semantic/unit/symbol_dump.h"

#include "ir/type_text.h"
#include "semantic/builtins/functions.h"
#include "semantic/builtins/variables.h"
#include "semantic/names.h"
#include "semantic/unit/unit.h"

typedef struct Entry {
    BuiltinLevel level;
    const Name *name;
    size_t position; /* overloads are already in order */
    const Symbol *symbol;
    const Function *function;
} Entry;

typedef VECTOR(Entry) Entries;

static BuiltinLevel level_of(Sema *sema, const Name *name)
{
    /* Imitates SYMBOL_LEVELS. */
    static const struct {
        char prefix[28];
        uint8_t level;
    } exceptions[] = {
        {"gl_Max", LEVEL_LIMITS},
        {"gl_TensorOperands", LEVEL_LIMITS},
        {"gl_SecondaryFragColor", LEVEL_LIMITS},
        {"gl_ShadingRateFlag", LEVEL_STAGE},
        {"gl_HitKindFrontFacingMicro", LEVEL_COMMON},
        {"gl_HitKindBackFacingMicro", LEVEL_COMMON},
        {"gl_SIMDGroupSize", LEVEL_COMMON},
        {"gl_Scope", LEVEL_COMMON},
        {"gl_Semantics", LEVEL_COMMON},
        {"gl_StorageSemantics", LEVEL_COMMON},
    };
    for (size_t i = 0; i < COUNT_OF(exceptions); i++)
        if (name_starts_with(name, exceptions[i].prefix))
            return exceptions[i].level;
    return builtin_variable_level(sema, name);
}

static void collect_variables(Sema *sema, Entries *entries)
{
    for (size_t i = 0; i < builtin_variable_name_count(); i++) {
        Name *name = builtin_variable_name(sema, i);
        const Symbol *symbol = name->length ? find_symbol(sema, name) : NULL;
        if (symbol)
            VECTOR_PUSH(sema->arena, *entries, (Entry){level_of(sema, name), name, i, symbol});
    }
}

/* gl_PerVertex may name an input block and an output block. A level shows one of them: the input. */
static void collect_input_block(Sema *sema, Entries *entries)
{
    Name *instance = intern(sema->context, "gl_in");
    const Symbol *input = find_symbol(sema, instance);
    if (!input)
        return;
    Symbol *symbol = NEW(sema->arena, Symbol);
    *symbol = (Symbol){.name = input->variable->type->structure->name,
                       .kind = SYMBOL_BLOCK_NAME,
                       .variable = input->variable};
    Entry entry = {level_of(sema, instance), symbol->name, 0, symbol};
    FOR_EACH (Entry, other, *entries) {
        if (other->name == entry.name && other->level == entry.level) {
            *other = entry;
            return;
        }
    }
    VECTOR_PUSH(sema->arena, *entries, entry);
}

static void collect_overloads(Sema *sema, Name *name, Entries *entries)
{
    Functions overloads = builtin_overloads(sema, name);
    for (uint32_t i = 0; i < overloads.count; i++) {
        const Function *function = overloads.items[i];
        BuiltinLevel level = builtin_function_depends_on_stage(function) ? LEVEL_STAGE : LEVEL_COMMON;
        if (builtin_function_is_in_reference(function))
            VECTOR_PUSH(sema->arena, *entries, (Entry){level, name, i, NULL, function});
    }
}

static int compare_entries(const void *left, const void *right)
{
    const Entry *a = left;
    const Entry *b = right;
    int order = strcmp(a->name->text, b->name->text);
    return order ? order : (a->position > b->position) - (a->position < b->position);
}

static void end_line(Buffer *out, const Extension *extensions)
{
    if (extensions) {
        buffer_add(out, " <");
        for (; *extensions != NO_EXTENSION; extensions++)
            buffer_format(out, "%s,", extension_name(*extensions));
        buffer_add(out, ">");
    }
    buffer_add(out, "\n");
}

static void add_variable(Buffer *out, const Symbol *symbol)
{
    const Variable *variable = symbol->variable;
    if (symbol->kind == SYMBOL_MEMBER) {
        buffer_format(out, "anonymous member %u of %s\n", (unsigned)symbol->member, variable->name->text);
        return;
    }
    if (symbol->kind == SYMBOL_BLOCK_NAME) {
        buffer_format(out, "%s:  %s block\n", symbol->name->text, storage_name(variable->qualifier->storage));
        return;
    }
    buffer_format(out, "%s: ", variable->name->text);
    add_type_text(out, variable->type, variable->qualifier);
    end_line(out, symbol->extensions);
}

/* A form whose component is void stands for all of that form, and goes by the form's name. */
static void add_generic_type_text(Buffer *out, const Type *type, const Qualifier *qualifier)
{
    static const char names[][12] = {[FORM_COOPERATIVE_MATRIX] = "coopmat",
                                     [FORM_COOPERATIVE_VECTOR] = "coopvecNV",
                                     [FORM_LONG_VECTOR] = "vector",
                                     [FORM_TENSOR] = "tensorARM"};
    if (type->form == FORM_PLAIN || type->basic != BASIC_VOID) {
        add_type_text(out, type, qualifier);
        return;
    }
    add_type_text(out, scalar_type(BASIC_VOID), qualifier);
    out->length -= strlen(basic_name(BASIC_VOID));
    buffer_add(out, names[type->form]);
}

static void add_function(Buffer *out, const Function *function)
{
    buffer_format(out, "%s: ", function->name->text);
    add_generic_type_text(out, function->type, function->qualifier);
    buffer_format(out, " %s(", function->name->text);
    for (uint32_t i = 0; i < function->parameters.count; i++) {
        const Variable *parameter = function->parameters.items[i];
        buffer_add(out, i ? "," : "");
        add_generic_type_text(out, parameter->type, parameter->qualifier);
        if (parameter->type->basic == BASIC_STRUCT)
            buffer_format(out, " of %s", parameter->type->structure->name->text);
        buffer_format(out, " %s", parameter->name->text);
    }
    buffer_add(out, ")");
    end_line(out, function->extensions);
}

void dump_builtin_symbols(Buffer *out, const Unit *unit)
{
    const Language *language = &unit->language;
    const Location nowhere = NO_LOCATION;
    Unit *empty = new_unit(unit->context, unit->options, unit->limits, language->stage);
    empty->language = (Language){language->version, language->profile, language->stage, language->target};
    name_table_forget_meanings(&unit->context->names);
    Sema sema;
    sema_begin(&sema, empty, &nowhere);

    Entries entries = {0};
    collect_variables(&sema, &entries);
    collect_input_block(&sema, &entries);
    for (uint32_t i = 0; builtin_function_spelling(i); i++)
        collect_overloads(&sema, intern(sema.context, builtin_function_spelling(i)), &entries);
    VECTOR_SORT(sema.arena, entries, compare_entries);

    buffer_add(out, "BuiltinSymbolTable {\n");
    for (int level = LEVEL_LIMITS; level >= LEVEL_COMMON; level--) {
        buffer_format(out, "LEVEL %d\n", level);
        FOR_EACH (const Entry, entry, entries) {
            if ((int)entry->level == level && entry->symbol)
                add_variable(out, entry->symbol);
            else if ((int)entry->level == level)
                add_function(out, entry->function);
        }
    }
    buffer_add(out, "}\n");
}
