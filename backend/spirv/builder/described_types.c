/* The descriptions of types in NonSemantic.Shader.DebugInfo. Their operands are constants and strings
 * that are made on first need, so the order of each step here shows in the ids. */
#include "backend/spirv/builder/internal.h"
#include "backend/spirv/builder/tracker.h"
#include "support/buffer.h"

/* Instructions that came after version 100 of the set. */
enum { DEBUG_TYPE_VECTOR_ID = 109, DEBUG_TYPE_COOPERATIVE_MATRIX = 110 };

Id tracker_description(const Builder *builder, Id id)
{
    const WordVector *descriptions = &builder->tracker->descriptions;
    return id < descriptions->count ? descriptions->items[id] : NO_ID;
}

void tracker_set_description(Builder *builder, Id id, Id description)
{
    WordVector *descriptions = &builder->tracker->descriptions;
    while (descriptions->count <= id)
        VECTOR_PUSH(builder->arena, *descriptions, NO_ID);
    descriptions->items[id] = description;
}

static Id declare_with(Builder *builder, uint32_t opcode, Id id, uint32_t instruction, Words operands)
{
    WordList list = {0};
    spirv_push_words(builder, &list, WORDS(builder->tracker->set, instruction));
    spirv_push_words(builder, &list, operands);
    spirv_declare_as(builder, opcode, spirv_void_type(builder), id, list_words(&list));
    return id;
}

Id tracker_declare(Builder *builder, Id id, uint32_t instruction, Words operands)
{
    return declare_with(builder, SpvOpExtInst, id, instruction, operands);
}

void tracker_push_number(Builder *builder, WordList *list, uint32_t number)
{
    spirv_push(builder, list, spirv_uint_constant(builder, number));
}

void tracker_push_string(Builder *builder, WordList *list, const char *text)
{
    spirv_push(builder, list, spirv_string(builder, text, strlen(text)));
}

Id tracker_nothing(Builder *builder)
{
    Tracker *tracker = builder->tracker;
    if (!tracker->nothing)
        tracker->nothing = tracker_declare(builder, spirv_new_id(builder), DEBUG(DebugInfoNone), NO_WORDS);
    return tracker->nothing;
}

Id tracker_type_description(Builder *builder, Id type)
{
    Id description = tracker_description(builder, type);
    return description ? description : tracker_nothing(builder);
}

/* ---- Scalars ---- */

static const char *integer_name(uint32_t width, bool is_signed)
{
    switch (width) {
    case 8: return is_signed ? "int8_t" : "uint8_t";
    case 16: return is_signed ? "int16_t" : "uint16_t";
    case 64: return is_signed ? "int64_t" : "uint64_t";
    default: return is_signed ? "int" : "uint";
    }
}

/* `format` is a floating-point encoding, or null. */
static Id describe_basic(Builder *builder, const char *name, uint32_t width, uint32_t kind,
                         const uint32_t *format)
{
    WordList operands = {0};
    tracker_push_string(builder, &operands, name);
    Id id = spirv_new_id(builder);
    tracker_push_number(builder, &operands, width);
    tracker_push_number(builder, &operands, kind);
    tracker_push_number(builder, &operands, 0);
    if (format)
        tracker_push_number(builder, &operands, *format);
    return tracker_declare(builder, id, DEBUG(DebugTypeBasic), list_words(&operands));
}

static Id describe_real(Builder *builder, Words operands)
{
    static const struct {
        uint16_t encoding;
        char name[14];
    } rows[] = {
        {SpvFPEncodingFloat8E4M3EXT, "floate4m3_t"}, {SpvFPEncodingFloat8E5M2EXT, "floate5m2_t"},
        {SpvFPEncodingFloat4E2M1EXT, "floate2m1_t"}, {SpvFPEncodingFloat6E3M2EXT, "floate3m2_t"},
        {SpvFPEncodingFloat6E2M3EXT, "floate2m3_t"}, {SpvFPEncodingFloat8UnsignedE8M0EXT, "floatue8m0_t"},
        {SpvFPEncodingMXInt8EXT, "floatmxint8_t"},
    };
    uint32_t width = operands.items[0];
    if (operands.count == 1)
        return describe_basic(builder,
                              width == 16   ? "float16_t"
                              : width == 64 ? "double"
                                            : "float",
                              width, DESCRIBED_FLOAT, NULL);
    /* A constant is left for the encoding, and for each that comes before it. Imitates IDS_IN_ORDER. */
    const uint32_t *encoding = &operands.items[1];
    tracker_need_revision(builder, 1);
    spirv_uint_constant(builder, *encoding);
    for (size_t i = 0; *encoding != SpvFPEncodingBFloat16KHR && i < COUNT_OF(rows); i++) {
        spirv_uint_constant(builder, rows[i].encoding);
        if (rows[i].encoding == *encoding)
            return describe_basic(builder, rows[i].name, width, DESCRIBED_FLOAT, encoding);
    }
    return describe_basic(builder, "bfloat16_t", width, DESCRIBED_FLOAT, encoding);
}

/* ---- Composites ---- */

static Id describe_sequence(Builder *builder, uint32_t instruction, Id element, Id length)
{
    Id description = tracker_type_description(builder, element);
    return tracker_declare(builder, spirv_new_id(builder), instruction, WORDS(description, length));
}

static Id describe_matrix(Builder *builder, Id column, uint32_t count)
{
    Id id = spirv_new_id(builder);
    Id length = spirv_uint_constant(builder, count);
    Id is_column_major = spirv_bool_constant(builder, true);
    return tracker_declare(builder, id, DEBUG(DebugTypeMatrix),
                           WORDS(tracker_description(builder, column), length, is_column_major));
}

static Id describe_pointer(Builder *builder, uint32_t storage_class, Id pointee)
{
    Id description = tracker_description(builder, pointee);
    if (!description)
        return tracker_nothing(builder);
    WordList operands = {0};
    spirv_push_words(builder, &operands, WORDS(builder->tracker->set, DEBUG(DebugTypePointer), description));
    tracker_push_number(builder, &operands, storage_class);
    tracker_push_number(builder, &operands, 0);
    return spirv_intern(builder, SpvOpExtInst, spirv_void_type(builder), list_words(&operands));
}

Id tracker_parameter_description(Builder *builder, Id type)
{
    uint32_t opcode = spirv_opcode(builder, type);
    bool is_indirect = opcode == SpvOpTypePointer || opcode == SpvOpTypeArray;
    return tracker_type_description(builder, is_indirect ? spirv_part_type(builder, type, 0) : type);
}

static Id describe_signature(Builder *builder, Words types)
{
    Id id = spirv_new_id(builder);
    WordList operands = {0};
    tracker_push_number(builder, &operands, DESCRIBED_PUBLIC);
    spirv_push(builder, &operands, tracker_type_description(builder, types.items[0]));
    for (uint32_t i = 1; i < types.count; i++)
        spirv_push(builder, &operands, tracker_parameter_description(builder, types.items[i]));
    return tracker_declare(builder, id, DEBUG(DebugTypeFunction), list_words(&operands));
}

/* A type whose operands, after its component, are constants. */
static Id describe_parameterized(Builder *builder, uint32_t instruction, WordList *operands)
{
    tracker_need_revision(builder, 1);
    /* The format takes only unsigned sizes. */
    for (uint32_t i = 1; i < operands->count; i++)
        if (spirv_is_specialization(builder, list_items(operands)[i]) &&
            spirv_type_of(builder, list_items(operands)[i]) != spirv_uint_type(builder))
            return NO_ID;
    list_items(operands)[0] = tracker_type_description(builder, list_items(operands)[0]);
    return tracker_declare(builder, spirv_new_id(builder), instruction, list_words(operands));
}

static Id describe(Builder *builder, Id type)
{
    WordList copy = {0};
    spirv_push_words(builder, &copy, spirv_operands(builder, type));
    const uint32_t *operands = list_items(&copy);
    switch (spirv_opcode(builder, type)) {
    case SpvOpTypeVoid: return type;
    case SpvOpTypeBool: return describe_basic(builder, "bool", 32, DESCRIBED_BOOLEAN, NULL);
    case SpvOpTypeInt:
        return describe_basic(builder, integer_name(operands[0], operands[1]), operands[0],
                              operands[1] ? DESCRIBED_SIGNED : DESCRIBED_UNSIGNED, NULL);
    case SpvOpTypeFloat: return describe_real(builder, list_words(&copy));
    case SpvOpTypeVector:
        return describe_sequence(builder, operands[1] <= 4 ? DEBUG(DebugTypeVector) : DEBUG_TYPE_VECTOR_ID,
                                 operands[0], spirv_uint_constant(builder, operands[1]));
    case SpvOpTypeMatrix: return describe_matrix(builder, operands[0], operands[1]);
    case SpvOpTypeArray: return describe_sequence(builder, DEBUG(DebugTypeArray), operands[0], operands[1]);
    case SpvOpTypeRuntimeArray:
        return describe_sequence(builder, DEBUG(DebugTypeArray), operands[0],
                                 spirv_uint_constant(builder, 0));
    case SpvOpTypePointer: return describe_pointer(builder, operands[0], operands[1]);
    case SpvOpTypeFunction: return describe_signature(builder, list_words(&copy));
    case SpvOpTypeVectorIdEXT: return describe_parameterized(builder, DEBUG_TYPE_VECTOR_ID, &copy);
    case SpvOpTypeCooperativeMatrixKHR:
        return describe_parameterized(builder, DEBUG_TYPE_COOPERATIVE_MATRIX, &copy);
    default: return NO_ID;
    }
}

void tracker_describe_type(Builder *builder, Id type)
{
    if (tracker_describes(builder))
        tracker_set_description(builder, type, describe(builder, type));
}

/* Begins a DebugTypeComposite, up to its linkage name. */
static Id begin_composite(Builder *builder, const char *name, WordList *operands)
{
    Id id = spirv_new_id(builder);
    tracker_push_string(builder, operands, name);
    tracker_push_number(builder, operands, DESCRIBED_STRUCTURE);
    tracker_push_position(builder, operands, builder->tracker->file, builder->tracker->line, 0);
    spirv_push(builder, operands, tracker_unit(builder));
    return id;
}

void tracker_describe_opaque(Builder *builder, Id type, const char *name)
{
    if (tracker_description(builder, type))
        return;
    WordList operands = {0};
    Id id = begin_composite(builder, name, &operands);
    tracker_push_string(builder, &operands, arena_format(builder->arena, "@%s", name));
    spirv_push(builder, &operands, tracker_nothing(builder));
    tracker_push_number(builder, &operands, DESCRIBED_PUBLIC);
    tracker_declare(builder, id, DEBUG(DebugTypeComposite), list_words(&operands));
    tracker_set_description(builder, type, id);
}

static Id describe_member(Builder *builder, const DescribedMember *member)
{
    Id id = spirv_new_id(builder);
    WordList operands = {0};
    tracker_push_string(builder, &operands, member->name);
    spirv_push(builder, &operands, tracker_description(builder, member->type));
    /* Imitates STRUCT_IN_USING_FILE. */
    uint32_t file = builder->tracker->file;
    if (!tracker_has_position(builder, file, member->line, member->column))
        file = tracker_find_file(builder, member->file);
    tracker_push_position(builder, &operands, file, member->line, member->column);
    tracker_push_number(builder, &operands, 0); /* offset */
    tracker_push_number(builder, &operands, 0); /* size */
    tracker_push_number(builder, &operands, DESCRIBED_PUBLIC);
    return tracker_declare(builder, id, DEBUG(DebugTypeMember), list_words(&operands));
}

void tracker_describe_struct(Builder *builder, Id type, const char *name, const DescribedMember *members,
                             uint32_t count)
{
    WordList described = {0};
    for (uint32_t i = 0; i < count; i++)
        if (tracker_description(builder, members[i].type))
            spirv_push(builder, &described, describe_member(builder, &members[i]));
    WordList operands = {0};
    Id id = begin_composite(builder, name, &operands);
    tracker_push_string(builder, &operands, name);
    tracker_push_number(builder, &operands, 0);
    tracker_push_number(builder, &operands, DESCRIBED_PUBLIC);
    spirv_push_words(builder, &operands, list_words(&described));
    tracker_declare(builder, id, DEBUG(DebugTypeComposite), list_words(&operands));
    tracker_set_description(builder, type, id);
}

void tracker_describe_forward_pointer(Builder *builder, Id pointer, uint32_t storage_class)
{
    spirv_extension(builder, "SPV_KHR_relaxed_extended_instruction");
    WordList operands = {0};
    spirv_push(builder, &operands, NO_ID);
    tracker_push_number(builder, &operands, storage_class);
    tracker_push_number(builder, &operands, 0);
    Id id = declare_with(builder, SpvOpExtInstWithForwardRefsKHR, spirv_new_id(builder),
                         DEBUG(DebugTypePointer), list_words(&operands));
    tracker_set_description(builder, pointer, id);
}

void tracker_complete_forward_pointer(Builder *builder, Id pointer)
{
    enum { POINTEE_WORD = 5 };
    Id pointee = tracker_type_description(builder, spirv_part_type(builder, pointer, 0));
    uint32_t offset = definition_of(builder, tracker_description(builder, pointer))->offset;
    builder->declarations.items[offset + POINTEE_WORD] = pointee;
}
