/* The spellings of qualifiers and types, and mangled names. */
#include "ir/type_text.h"

#include "support/capacity.h"

#include "ir/intrinsic.h"
#include "support/json.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* Numbers. */

/* Copies what printf() made, with a full stop for the locale's decimal point, which may be several bytes. */
static void add_without_locale(Buffer *out, const char *text)
{
    static const char portable[] = "0123456789+-einfa";
    size_t whole = strspn(text, portable);
    buffer_add_bytes(out, text, whole);
    if (text[whole]) {
        buffer_add_character(out, '.');
        buffer_add(out, text + whole + strcspn(text + whole, portable));
    }
}

void add_fixed_point_text(Buffer *out, double value)
{
    if (!signbit(value) && value < 1e15 && value == (double)(uint64_t)value) {
        buffer_add_unsigned(out, (uint64_t)value);
        buffer_add(out, ".000000");
        return;
    }
    char text[340]; /* the largest double has 309 digits */
    (void)snprintf(text, sizeof text, "%f", value);
    add_without_locale(out, text);
}

void add_exponent_text(Buffer *out, double value)
{
    char text[40];
    (void)snprintf(text, sizeof text, "%.13e", value);
    add_without_locale(out, text);
}

/* The fewest digits, of those that are commonly enough, which give the number back. */
static void add_exact_text(Buffer *out, double value)
{
    char text[40];
    (void)snprintf(text, sizeof text, "%.15g", value);
    if (strtod(text, NULL) != value)
        (void)snprintf(text, sizeof text, "%.17g", value);
    add_without_locale(out, text);
}

void add_shortest_text(Buffer *out, double value, bool is_double)
{
    char text[40];
    for (int digits = 6; digits <= 17; digits++) {
        (void)snprintf(text, sizeof text, "%.*g", digits, value);
        if (is_double ? strtod(text, NULL) == value : strtof(text, NULL) == (float)value)
            break;
    }
    add_without_locale(out, text);
    buffer_add(out, strspn(text, "-0123456789") == strlen(text) ? ".0" : "");
}

void add_json_cell(Buffer *out, Basic basic, Cell cell)
{
    if (basic == BASIC_STRING)
        add_json_string(out, cell.text->text, cell.text->length);
    else if (basic == BASIC_BOOL)
        buffer_add(out, cell.u ? "true" : "false");
    else if (basic_class(basic) == CLASS_SIGNED)
        buffer_add_signed(out, cell.i);
    else if (!basic_is_float(basic))
        buffer_add_unsigned(out, cell.u);
    else if (isfinite(cell.f))
        add_exact_text(out, cell.f);
    else
        buffer_add(out, isnan(cell.f) ? "\"NaN\"" : cell.f < 0 ? "\"-Infinity\"" : "\"Infinity\"");
}

/* Qualifiers. */

static void add_word(Buffer *out, const char *word)
{
    if (*word) {
        buffer_add_character(out, ' ');
        buffer_add(out, word);
    }
}

static void add_decoration_operand(Buffer *out, const Node *operand)
{
    if (operand->kind == NODE_VARIABLE)
        buffer_add(out, operand->variable->name->text);
    else if (operand->kind != NODE_CONSTANT)
        return;
    else if (operand->type->basic == BASIC_STRING)
        buffer_add(out, operand->cells->text->text);
    else if (basic_is_float(operand->type->basic))
        add_fixed_point_text(out, (float)operand->cells->f);
    else
        buffer_add_signed(out, operand->cells->i);
}

static void add_decorations(Buffer *out, const Intrinsic *decoration)
{
    for (; decoration; decoration = decoration->next) {
        const char *suffix = decoration->kind == INTRINSIC_DECORATE_ID       ? "_id"
                             : decoration->kind == INTRINSIC_DECORATE_STRING ? "_string"
                                                                             : "";
        buffer_format(out, "spirv_decorate%s(%d", suffix, decoration->number);
        FOR_EACH (const IntrinsicOperand, operand, decoration->operands) {
            buffer_add(out, ", ");
            add_decoration_operand(out, operand->constant);
        }
        buffer_add(out, ") ");
    }
}

#define BIT(name) ((uint64_t)1 << LAYOUT_##name)

/* The other layout qualifiers show only in the company of one of these. Imitates LAYOUT_SHOWN. */
static bool shows_layout(const Qualifier *qualifier)
{
    const uint64_t leading = BIT(LOCATION) | BIT(COMPONENT) | BIT(INDEX) | BIT(SET) | BIT(BINDING) |
                             BIT(STREAM) | BIT(OFFSET) | BIT(ALIGN) | BIT(XFB_OFFSET) | BIT(XFB_STRIDE) |
                             BIT(PUSH_CONSTANT) | BIT(BUFFER_REFERENCE) | BIT(BUFFER_TYPE) |
                             BIT(SHADER_RECORD);
    return qualifier->packing || qualifier->order || qualifier->format ||
           (qualifier->layout && qualifier->layout->present & leading);
}

const LayoutSpelling layout_spellings[] = {
#define LAYOUT(enumerator, name, has_value) {name, has_value},
#include "ir/layouts.def"
#undef LAYOUT
};

/* Adds those of the layout qualifiers from `first` to `last` that are present. */
static void add_layout_range(Buffer *out, const Qualifier *qualifier, LayoutId first, LayoutId last)
{
    if (!qualifier->layout)
        return;
    for (LayoutId id = first; id <= last; id++) {
        if (!has_layout(qualifier, id) || !layout_spellings[id].name[0] ||
            (id == LAYOUT_XFB_BUFFER && !has_layout(qualifier, LAYOUT_XFB_OFFSET)))
            continue;
        add_word(out, layout_spellings[id].name);
        if (layout_spellings[id].has_value) {
            buffer_add_character(out, '=');
            buffer_add_signed(out, layout_value(qualifier, id));
        }
    }
}

const char *format_spelling(Format format)
{
    static const char formats[][16] = {
        "",
#define FORMAT(enumerator, spelling, ...) spelling,
#include "ir/formats.def"
#undef FORMAT
    };
    return formats[format];
}

const char *packing_name(Packing packing)
{
    static const char packings[][7] = {"", "shared", "std140", "std430", "packed", "scalar"};
    return packings[packing];
}

static void add_layout(Buffer *out, const Qualifier *qualifier)
{
    static const char orders[][13] = {"", "row_major", "column_major"};
    buffer_add(out, "layout(");
    /* Imitates LAYOUT_SHOWN. */
    if (!has_layout(qualifier, LAYOUT_LOCATION) &&
        (has_layout(qualifier, LAYOUT_COMPONENT) || has_layout(qualifier, LAYOUT_INDEX)))
        buffer_add(out, " location=4095");
    add_layout_range(out, qualifier, LAYOUT_LOCATION, LAYOUT_STREAM);
    add_word(out, orders[qualifier->order]);
    add_word(out, packing_name(qualifier->packing));
    add_layout_range(out, qualifier, LAYOUT_OFFSET, LAYOUT_ALIGN);
    add_word(out, format_spelling(qualifier->format));
    add_layout_range(out, qualifier, LAYOUT_XFB_BUFFER, LAYOUT_COUNT - 1);
    buffer_add_character(out, ')');
}

typedef char FlagName[24];

static void add_flags(Buffer *out, uint32_t flags, const FlagName *names)
{
    for (; flags; flags >>= 1, names++)
        if (flags & 1)
            add_word(out, *names);
}

void add_qualifier_flags_text(Buffer *out, const Qualifier *qualifier)
{
    /* In the order of their bits. The memory qualifiers come between the other two lists. */
    static const FlagName interface_names[] = {"invariant",
                                               "noContraction",
                                               "centroid",
                                               "smooth",
                                               "flat",
                                               "noperspective",
                                               "__explicitInterpAMD",
                                               "pervertexNV",
                                               "pervertexEXT",
                                               "perprimitiveNV",
                                               "perviewNV",
                                               "taskNV",
                                               "patch",
                                               "sample"};
    static const FlagName memory_names[] = {"coherent",          "devicecoherent",   "queuefamilycoherent",
                                            "workgroupcoherent", "subgroupcoherent", "shadercallcoherent",
                                            "nonprivate",        "volatile",         "nontemporal",
                                            "restrict",          "readonly",         "writeonly"};
    static const FlagName value_names[] = {"specialization-constant", "nonuniform", "null-init",
                                           "spirv_by_reference", "spirv_literal"};
    _Static_assert(QUALIFIER_SPECIALIZATION == 1 << COUNT_OF(interface_names), "a name for each flag");
    _Static_assert(MEMORY_WRITEONLY == 1 << (COUNT_OF(memory_names) - 1), "a name for each flag");

    add_flags(out, qualifier->flags & (QUALIFIER_SPECIALIZATION - 1), interface_names);
    add_flags(out, qualifier->memory & (2 * MEMORY_WRITEONLY - 1), memory_names);
    add_flags(out, (qualifier->flags & (2 * QUALIFIER_LITERAL - 1)) >> COUNT_OF(interface_names),
              value_names);
}

static void add_qualifiers(Buffer *out, const Qualifier *qualifier)
{
    if (qualifier->layout)
        add_decorations(out, qualifier->layout->decorations);
    if (shows_layout(qualifier))
        add_layout(out, qualifier);
    add_qualifier_flags_text(out, qualifier);
    add_word(out, storage_name(qualifier->storage));
}

/* What types are made of. */

const char *basic_prefix(Basic basic)
{
    static const char prefixes[BASIC_COUNT][8] = {[BASIC_BOOL] = "b",
                                                  [BASIC_INT8] = "i8",
                                                  [BASIC_UINT8] = "u8",
                                                  [BASIC_INT16] = "i16",
                                                  [BASIC_UINT16] = "u16",
                                                  [BASIC_INT] = "i",
                                                  [BASIC_UINT] = "u",
                                                  [BASIC_INT64] = "i64",
                                                  [BASIC_UINT64] = "u64",
                                                  [BASIC_FLOAT16] = "f16",
                                                  [BASIC_DOUBLE] = "d",
                                                  [BASIC_BFLOAT16] = "bf16",
                                                  [BASIC_FLOAT_E5M2] = "fe5m2",
                                                  [BASIC_FLOAT_E4M3] = "fe4m3",
                                                  [BASIC_FLOAT_E2M1] = "fe2m1",
                                                  [BASIC_FLOAT_E3M2] = "fe3m2",
                                                  [BASIC_FLOAT_E2M3] = "fe2m3",
                                                  [BASIC_FLOAT_UE8M0] = "fue8m0",
                                                  [BASIC_FLOAT_MXINT8] = "fmxint8"};
    return prefixes[basic];
}

static void add_sampler(Buffer *out, Sampler sampler)
{
    static const char kinds[][14] = {"sampler", "texture",      "image",
                                     "sampler", "subpassInput", "attachmentEXT"};
    static const char dimensions[][7] = {"", "1D", "2D", "3D", "Cube", "2DRect", "Buffer"};
    if (sampler.kind == SAMPLER_PURE) {
        buffer_add(out, "sampler"); /* also for samplerShadow */
    } else if (sampler.flags & SAMPLER_EXTERNAL) {
        buffer_add(out, "samplerExternalOES");
    } else if (sampler.flags & SAMPLER_YUV) {
        buffer_add(out, "__samplerExternal2DY2YEXT");
    } else {
        buffer_add(out, basic_prefix(sampler.component));
        buffer_add(out, kinds[sampler.kind]);
        buffer_add(out, dimensions[sampler.dimension]);
        buffer_add(out, sampler.flags & SAMPLER_MULTISAMPLE ? "MS" : "");
        buffer_add(out, sampler.flags & SAMPLER_ARRAYED ? "Array" : "");
        buffer_add(out, sampler.flags & SAMPLER_SHADOW ? "Shadow" : "");
    }
}

const char *basic_type_text(Arena *arena, const Type *type)
{
    if (type->basic != BASIC_SAMPLER)
        return basic_name(type->basic);
    Buffer text = {.arena = arena};
    add_sampler(&text, type->sampler);
    return buffer_text(&text);
}

static bool has_numeric_parameters(const Type *type)
{
    return !has_members(type) && type->basic != BASIC_REFERENCE && type->parameters &&
           type->parameters->values.count;
}

static const char *parameterized_type_name(Arena *arena, const Type *type)
{
    static const char forms[][12] = {"", "coopmat", "coopmatNV", "coopvecNV", "vector", "tensorARM"};
    Buffer text = {.arena = arena};
    buffer_format(&text, "%s<%s", forms[type->form], basic_name(type->basic));
    if (has_numeric_parameters(type))
        FOR_EACH (const Extent, parameter, type->parameters->values)
            buffer_format(&text, ", %d", parameter->size);
    buffer_add_character(&text, '>');
    return buffer_text(&text);
}

const char *glsl_type_name(Arena *arena, const Type *type)
{
    const char *prefix = basic_prefix(type->basic);
    if (has_members(type) || type->basic == BASIC_REFERENCE)
        return type->structure->name->text;
    if (type->form != FORM_PLAIN)
        return parameterized_type_name(arena, type);
    if (has_matrix_shape(type) && type->columns != type->rows)
        return arena_format(arena, "%smat%dx%d", prefix, type->columns, type->rows);
    if (type->rows > 1)
        return arena_format(arena, "%s%s%d", prefix, has_matrix_shape(type) ? "mat" : "vec", type->rows);
    /* The reference's dumps have other names for these. */
    switch (type->basic) {
    case BASIC_ACCELERATION_STRUCTURE: return "accelerationStructureEXT";
    case BASIC_HIT_OBJECT_NV: return "hitObjectNV";
    case BASIC_HIT_OBJECT_EXT: return "hitObjectEXT";
    case BASIC_STRING: return "string";
    case BASIC_FUNCTION: return "function";
    default: return basic_type_text(arena, type);
    }
}

void add_dimensions(Buffer *out, const Type *type)
{
    for (; is_array(type); type = type->element)
        if (is_unsized_array(type))
            buffer_add(out, "[]");
        else
            buffer_format(out, "[%d]", default_size(type->extent));
}

const char *spell_type(Arena *arena, const Type *type)
{
    Buffer text = {.arena = arena};
    buffer_add(&text, glsl_type_name(arena, innermost_type(type)));
    add_dimensions(&text, type);
    return buffer_text(&text);
}

/* The size of an array that is indexed only by constants. */
static int known_size(const Extent *extent)
{
    return extent->size ? extent->size : MAXIMUM(extent->implicit_size, 1);
}

/* Descriptions, as in the tree dump. */

/* In bytes. Every error about a struct would otherwise cost as much as all its members. */
enum { LONGEST_TYPE_IN_MESSAGE = 1 << 18, LONGEST_BRIEF_TYPE = 400 };

static void describe_dimensions(Buffer *out, const Type *type)
{
    for (const Type *array = type; is_array(array); array = array->element) {
        bool is_unsized = array->extent->size == 0;
        if (is_unsized && array != type) {
            buffer_add(out, " unsized-element array of");
        } else if (is_unsized && array->extent->is_indexed_variably) {
            buffer_add(out, " runtime-sized array of");
        } else {
            buffer_add(out, is_unsized ? " unsized " : " ");
            buffer_add_signed(out, known_size(array->extent));
            buffer_add(out, "-element array of");
        }
    }
}

static void describe_parameters(Buffer *out, const Type *type)
{
    static const char forms[FORM_TENSOR + 1][10] = {[FORM_COOPERATIVE_MATRIX] = "coopmat",
                                                    [FORM_COOPERATIVE_VECTOR] = "coopvecNV",
                                                    [FORM_LONG_VECTOR] = "vector"};
    bool names_itself = type->basic == BASIC_TENSOR_LAYOUT || type->basic == BASIC_TENSOR_VIEW;
    add_word(out, names_itself ? basic_name(type->basic) : forms[type->form]);
    const char *separator = "<";
    FOR_EACH (const Extent, parameter, type->parameters->values) {
        buffer_add(out, separator);
        buffer_add_signed(out, parameter->size);
        separator = ", ";
    }
    buffer_add_character(out, '>');
}

static void describe_shape(Buffer *out, const Type *type)
{
    if (has_matrix_shape(type)) {
        const char size[] = {' ', (char)('0' + type->columns), 'X', (char)('0' + type->rows)};
        buffer_add_bytes(out, size, sizeof size);
        buffer_add(out, " matrix of");
    } else if (has_vector_shape(type)) {
        const char size[] = {' ', (char)('0' + type->rows)};
        buffer_add_bytes(out, size, sizeof size);
        buffer_add(out, "-component vector of");
    }
    buffer_add_character(out, ' ');
    if (type->basic == BASIC_SAMPLER)
        add_sampler(out, type->sampler);
    else
        buffer_add(out, basic_name(type->basic));
}

static const char *builtin_name(BuiltinMeaning meaning)
{
    static const char names[][40] = {
        "",
#define MEANING(enumerator, name, ...) name,
#include "ir/builtin_meanings.def"
#undef MEANING
    };
    return names[meaning];
}

/* Members that a redeclaration left out are not shown. */
static bool is_shown(const Member *member)
{
    return member->type->basic != BASIC_VOID;
}

/* Ends a list of members once the text has passed the length `end`. */
static bool is_cut_short(Buffer *out, size_t end)
{
    if (out->length > end)
        buffer_add(out, "...");
    return out->length > end;
}

static void describe_type(Buffer *out, size_t end, const Type *type, const Qualifier *qualifier)
{
    add_qualifiers(out, qualifier);
    describe_dimensions(out, type);
    if (has_numeric_parameters(type))
        describe_parameters(out, type);
    add_word(out, precision_name(qualifier->precision));
    describe_shape(out, type);
    add_word(out, builtin_name(qualifier->builtin));
    if (!has_members(type) || !type->structure)
        return;
    const char *separator = "";
    buffer_add_character(out, '{');
    FOR_EACH (const Member, member, type->structure->members) {
        if (!is_shown(member))
            continue;
        buffer_add(out, separator);
        if (is_cut_short(out, end))
            break;
        describe_type(out, end, member->type, &member->qualifier);
        buffer_add_character(out, ' ');
        buffer_add(out, member->name->text);
        separator = ", ";
    }
    buffer_add_character(out, '}');
}

void add_type_text(Buffer *out, const Type *type, const Qualifier *qualifier)
{
    describe_type(out, MOST_PRINTED_BYTES, type, qualifier);
}

/* Declarations, in GLSL's own syntax. The reference knows only the five oldest basics here. */

static void declare_shape(Buffer *out, const Type *type)
{
    Basic basic = type->basic;
    bool is_known = basic == BASIC_FLOAT || basic == BASIC_DOUBLE || basic == BASIC_INT ||
                    basic == BASIC_UINT || basic == BASIC_BOOL;
    const char *prefix = is_known ? basic_prefix(basic) : "";
    if (has_matrix_shape(type))
        buffer_format(out, " %smat%dx%d", prefix, type->columns, type->rows);
    else if (has_vector_shape(type))
        buffer_format(out, " %svec%d", prefix, type->rows);
    else
        add_word(out, is_known ? basic_name(basic) : "unexpected");
}

static void declare_members(Buffer *out, const Structure *structure, unsigned parts)
{
    buffer_format(out, " %s{", parts & SHOW_BLOCK_NAME ? structure->name->text : "");
    const char *separator = "";
    FOR_EACH (const Member, member, structure->members) {
        if (!is_shown(member))
            continue;
        buffer_add(out, separator);
        if (is_cut_short(out, LONGEST_TYPE_IN_MESSAGE))
            break;
        add_declaration_text(out, member->type, &member->qualifier, member->name, parts & ~SHOW_BLOCK_NAME);
        separator = ", ";
    }
    buffer_add_character(out, '}');
}

void add_declaration_text(Buffer *out, const Type *type, const Qualifier *qualifier, const Name *name,
                          unsigned parts)
{
    if (parts & SHOW_QUALIFIERS)
        add_qualifiers(out, qualifier);
    if (!(parts & SHOW_TYPE))
        return;
    if (parts & SHOW_PRECISION)
        add_word(out, precision_name(qualifier->precision));
    if (has_members(type) && type->structure)
        declare_members(out, type->structure, parts);
    else
        declare_shape(out, type);
    if (name)
        add_word(out, name->text);
    for (const Type *array = type; is_array(array); array = array->element) {
        if (is_unsized_array(array) && (array != type || array->extent->is_indexed_variably))
            buffer_add(out, "[]");
        else
            buffer_format(out, "[%d]", known_size(array->extent));
    }
}

const char *type_text(Arena *arena, const Type *type, const Qualifier *qualifier, bool enhanced)
{
    Buffer text = {.arena = arena};
    if (enhanced)
        add_declaration_text(&text, type, qualifier, NULL, SHOW_PLAINLY);
    else
        describe_type(&text, LONGEST_TYPE_IN_MESSAGE, type, qualifier);
    return buffer_text(&text);
}

const char *message_type_text(const Unit *unit, const Type *type, const Qualifier *qualifier)
{
    Buffer text = {.arena = &unit->context->arena};
    if (!unit->log.explains)
        return type_text(text.arena, type, qualifier, unit->options->enhanced_messages);
    describe_type(&text, LONGEST_BRIEF_TYPE, type, qualifier);
    return buffer_text(&text);
}

const char *node_type_text(Arena *arena, const Node *node, bool enhanced)
{
    Qualifier qualifier = node_qualifier(node);
    return type_text(arena, node->type, &qualifier, enhanced);
}

/* Mangled names. */

static void mangle_sampler(Buffer *out, Sampler sampler)
{
    static const char kinds[] = "stIpII";
    static const char dimensions[][3] = {"", "1", "2", "3", "C", "R2", "B"};
    buffer_add(out, basic_prefix(sampler.component));
    buffer_add_character(out, kinds[sampler.kind]);
    buffer_add(out, sampler.flags & SAMPLER_ARRAYED ? "A" : "");
    buffer_add(out, sampler.flags & SAMPLER_SHADOW ? "S" : "");
    buffer_add(out, sampler.flags & SAMPLER_EXTERNAL ? "E" : "");
    buffer_add(out, sampler.flags & SAMPLER_YUV ? "Y" : "");
    buffer_add(out, sampler.kind == SAMPLER_SUBPASS ? "P" : dimensions[sampler.dimension]);
    buffer_add(out, sampler.flags & SAMPLER_MULTISAMPLE ? "M" : "");
}

static void mangle_extent(Buffer *out, const Extent *extent, const char brackets[2])
{
    buffer_add_character(out, brackets[0]);
    /* Imitates MANGLED_CONSTANT. */
    if (extent->specialization)
        buffer_add(out, "s216172782");
    else
        buffer_add_signed(out, extent->size);
    buffer_add_character(out, brackets[1]);
}

static void mangle(Buffer *out, const Type *type);

static void mangle_basic(Buffer *out, const Type *type)
{
    static const char codes[BASIC_COUNT][8] = {
        [BASIC_FLOAT] = "f",          [BASIC_ATOMIC_UINT] = "au",   [BASIC_ACCELERATION_STRUCTURE] = "as",
        [BASIC_RAY_QUERY] = "rq",     [BASIC_HIT_OBJECT_NV] = "ho", [BASIC_HIT_OBJECT_EXT] = "ho",
        [BASIC_TENSOR_LAYOUT] = "tl", [BASIC_TENSOR_VIEW] = "tv",   [BASIC_SPIRV_TYPE] = "spv-t",
        [BASIC_STRUCT] = "struct-",   [BASIC_BLOCK] = "block-"};
    for (const char *code = codes[type->basic][0] ? codes[type->basic] : basic_prefix(type->basic); *code;
         code++)
        buffer_add_character(out, *code);
    if (type->basic == BASIC_SAMPLER)
        mangle_sampler(out, type->sampler);
    if (!has_members(type))
        return;
    buffer_add(out, type->structure->name->text);
    FOR_EACH (const Member, member, type->structure->members) {
        if (is_shown(member)) {
            buffer_add_character(out, '-');
            mangle(out, member->type);
        }
    }
}

static void mangle(Buffer *out, const Type *type)
{
    if (type->form == FORM_TENSOR)
        buffer_add_character(out, 'T');
    else if (type->form == FORM_COOPERATIVE_VECTOR)
        buffer_add(out, "coopvec");
    else if (type->rows > 1)
        buffer_add_character(out, has_matrix_shape(type) ? 'm' : 'v');
    mangle_basic(out, type);
    if (has_matrix_shape(type))
        buffer_add_character(out, (char)('0' + type->columns));
    buffer_add_character(out, (char)('0' + type->rows));
    if (has_numeric_parameters(type))
        FOR_EACH (const Extent, parameter, type->parameters->values)
            mangle_extent(out, parameter, "<>");
    for (; is_array(type); type = type->element)
        mangle_extent(out, type->extent, "[]");
}

void add_mangled_type(Buffer *out, const Type *type)
{
    mangle(out, type);
    buffer_add_character(out, ';');
}
