/* Ids, the encoding of instructions, and the instructions that the builder composes itself. */
#include "backend/spirv/builder/internal.h"
#include "backend/spirv/builder/tracker.h"

/* ---- Operand lists ---- */

NO_INLINE void spirv_push_slowly(Builder *builder, WordList *list, uint32_t word)
{
    if (list->count == COUNT_OF(list->first)) {
        list->all.count = 0;
        VECTOR_RESERVE(builder->arena, list->all, 2 * COUNT_OF(list->first));
        memcpy(list->all.items, list->first, sizeof list->first);
    }
    list->all.count = list->count++;
    VECTOR_PUSH(builder->arena, list->all, word);
}

void spirv_push_words(Builder *builder, WordList *list, Words words)
{
    for (uint32_t i = 0; i < words.count; i++)
        spirv_push(builder, list, words.items[i]);
}

/* The word of a literal string that begins at byte `at`. */
static inline uint32_t text_word(const char *text, size_t length, size_t at)
{
    const unsigned char *bytes = (const unsigned char *)text + at;
    if (length - at >= 4)
        return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
    uint32_t word = 0;
    for (size_t i = length - at; i-- > 0;)
        word = word << 8 | bytes[i];
    return word;
}

void spirv_push_text(Builder *builder, WordList *list, const char *text, size_t length)
{
    for (size_t at = 0; at <= length; at += 4)
        spirv_push(builder, list, text_word(text, length, at));
}

/* ---- Encoding ---- */

uint32_t spirv_encode(Builder *builder, WordVector *section, uint32_t opcode, Id type, Id result,
                      Words operands)
{
    return encode(builder, section, opcode, type, result, operands);
}

static ALWAYS_INLINE void append_with_text(Builder *builder, WordVector *section, uint32_t opcode,
                                           Words operands, const char *text)
{
    size_t length = strlen(text);
    size_t word_count = 1 + operands.count + length / 4 + 1;
    if (word_count > MOST_INSTRUCTION_WORDS) {
        builder->has_long_instruction = true;
        spirv_encode(builder, section, opcode, NO_ID, NO_ID, operands);
        return;
    }
    VECTOR_RESERVE(builder->arena, *section, word_count);
    uint32_t *word = section->items + section->count;
    section->count += (uint32_t)word_count;
    *word++ = first_word(opcode, (uint32_t)word_count);
    for (uint32_t i = 0; i < operands.count; i++)
        *word++ = operands.items[i];
    for (size_t at = 0; at <= length; at += 4)
        *word++ = text_word(text, length, at);
}

void spirv_append(Builder *builder, WordVector *section, uint32_t opcode, Words operands, const char *text)
{
    if (text)
        append_with_text(builder, section, opcode, operands, text);
    else
        spirv_encode(builder, section, opcode, NO_ID, NO_ID, operands);
}

void spirv_name(Builder *builder, Id target, const char *name)
{
    append_with_text(builder, &builder->names, SpvOpName, WORDS(target), name);
}

void spirv_member_name(Builder *builder, Id structure, uint32_t member, const char *name)
{
    spirv_append(builder, &builder->names, SpvOpMemberName, WORDS(structure, member), name);
}

/* ---- Code ---- */

void spirv_emit_untracked(Builder *builder, uint32_t opcode, Id type, Id result, Words operands)
{
    uint32_t offset = encode(builder, &builder->code, opcode, type, result, operands);
    if (result)
        *definition_of(builder, result) = (Definition){type, offset, builder->block, opcode};
}

void spirv_emit(Builder *builder, uint32_t opcode, Id type, Id result, Words operands)
{
    if (UNLIKELY(builder->tracker) && opcode != SpvOpPhi)
        tracker_before_instruction(builder);
    if (UNLIKELY(builder->has_sampled_images) && type &&
        spirv_borrows_sampled_image(builder, builder->block, opcode, operands))
        builder->blocks.items[builder->block].borrows_sampled_image = true;
    builder->has_sampled_images |= opcode == SpvOpSampledImage;
    spirv_emit_untracked(builder, opcode, type, result, operands);
}

/* Whether OpSpecConstantOp can perform an operation in a shader. */
static bool is_specializable(uint32_t opcode)
{
    switch (opcode) {
    case SpvOpSConvert:
    case SpvOpUConvert:
    case SpvOpFConvert:
    case SpvOpSNegate:
    case SpvOpNot:
    case SpvOpIAdd:
    case SpvOpISub:
    case SpvOpIMul:
    case SpvOpUDiv:
    case SpvOpSDiv:
    case SpvOpUMod:
    case SpvOpSRem:
    case SpvOpSMod:
    case SpvOpShiftRightLogical:
    case SpvOpShiftRightArithmetic:
    case SpvOpShiftLeftLogical:
    case SpvOpBitwiseOr:
    case SpvOpBitwiseXor:
    case SpvOpBitwiseAnd:
    case SpvOpVectorShuffle:
    case SpvOpCompositeExtract:
    case SpvOpCompositeInsert:
    case SpvOpLogicalOr:
    case SpvOpLogicalAnd:
    case SpvOpLogicalNot:
    case SpvOpLogicalEqual:
    case SpvOpLogicalNotEqual:
    case SpvOpSelect:
    case SpvOpIEqual:
    case SpvOpINotEqual:
    case SpvOpULessThan:
    case SpvOpSLessThan:
    case SpvOpUGreaterThan:
    case SpvOpSGreaterThan:
    case SpvOpULessThanEqual:
    case SpvOpSLessThanEqual:
    case SpvOpUGreaterThanEqual:
    case SpvOpSGreaterThanEqual:
    case SpvOpCooperativeMatrixLengthKHR:
    case SpvOpCooperativeMatrixLengthNV: return true;
    default: return false;
    }
}

static bool has_constant_operands(const Builder *builder, uint32_t opcode, Words operands)
{
    if (opcode == SpvOpCooperativeMatrixLengthKHR || opcode == SpvOpCooperativeMatrixLengthNV)
        return true;
    uint32_t id_count = MINIMUM(operands.count, spirv_first_literal(opcode));
    for (uint32_t i = 0; i < id_count; i++)
        if (!spirv_is_constant(builder, operands.items[i]))
            return false;
    return true;
}

static NO_INLINE Id specialize(Builder *builder, uint32_t opcode, Id type, Words operands)
{
    WordList list = {0};
    spirv_push(builder, &list, opcode);
    spirv_push_words(builder, &list, operands);
    spirv_require_arithmetic(builder, type);
    return spirv_declare(builder, SpvOpSpecConstantOp, type, list_words(&list));
}

static NO_INLINE Id emit_with_care(Builder *builder, uint32_t opcode, Id type, Words operands)
{
    /* What cannot be a specialization constant is computed where it is used. */
    if (builder->specializing && is_specializable(opcode) && has_constant_operands(builder, opcode, operands))
        return specialize(builder, opcode, type, operands);
    Id result = spirv_new_id(builder);
    spirv_emit(builder, opcode, type, result, operands);
    return result;
}

/* Whether an instruction needs only to be written, as most do. */
static inline bool needs_no_care(const Builder *builder, uint32_t operand_count)
{
    return 3 + operand_count <= MOST_INSTRUCTION_WORDS &&
           3 + operand_count <= builder->code.capacity - builder->code.count &&
           builder->definitions.count < builder->definitions.capacity && !builder->specializing &&
           !builder->tracker;
}

/* Writes such an instruction, whose operands are in two parts. */
static ALWAYS_INLINE Id write_instruction(Builder *builder, uint32_t opcode, Id type, Words first, Words rest)
{
    uint32_t length = 3 + first.count + rest.count;
    uint32_t offset = builder->code.count;
    Id result = builder->definitions.count++;
    builder->definitions.items[result] = (Definition){type, offset, builder->block, opcode};
    uint32_t *word = builder->code.items + offset;
    builder->code.count += length;
    *word++ = first_word(opcode, length);
    *word++ = type;
    *word++ = result;
    for (uint32_t i = 0; i < first.count; i++)
        *word++ = first.items[i];
    for (uint32_t i = 0; i < rest.count; i++)
        *word++ = rest.items[i];
    return result;
}

Id spirv_op(Builder *builder, uint32_t opcode, Id type, Words operands)
{
    ASSERT(opcode != SpvOpNop && type);
    if (UNLIKELY(!needs_no_care(builder, operands.count) || may_take_sampled_image(opcode)))
        return emit_with_care(builder, opcode, type, operands);
    return write_instruction(builder, opcode, type, operands, NO_WORDS);
}

static NO_INLINE Id join_operands(Builder *builder, uint32_t opcode, Id type, Words first, Words rest)
{
    WordList list = {0};
    spirv_push_words(builder, &list, first);
    spirv_push_words(builder, &list, rest);
    return spirv_op(builder, opcode, type, list_words(&list));
}

/* As spirv_op(), for an instruction that takes no sampled image. */
static ALWAYS_INLINE Id emit_joined(Builder *builder, uint32_t opcode, Id type, Words first, Words rest)
{
    return UNLIKELY(!needs_no_care(builder, first.count + rest.count))
               ? join_operands(builder, opcode, type, first, rest)
               : write_instruction(builder, opcode, type, first, rest);
}

Id spirv_extended(Builder *builder, Id set, uint32_t instruction, Id type, Words operands)
{
    return emit_joined(builder, SpvOpExtInst, type, WORDS(set, instruction), operands);
}

/* ---- Composites ---- */

Id spirv_extract(Builder *builder, Id type, Id composite, uint32_t index)
{
    return spirv_op(builder, SpvOpCompositeExtract, type, WORDS(composite, index));
}

bool spirv_replicate(Builder *builder, Id type, Words parts)
{
    if (!parts.count || !(builder->replicates || spirv_is_id_vector_type(builder, type)))
        return false;
    for (uint32_t i = 1; i < parts.count; i++)
        if (parts.items[i] != parts.items[0])
            return false;
    spirv_require(builder, SpvCapabilityReplicatedCompositesEXT, "SPV_EXT_replicated_composites");
    return true;
}

Id spirv_construct(Builder *builder, Id type, Words parts)
{
    if (UNLIKELY(builder->specializing)) {
        bool is_constant = true;
        bool specializable = false;
        for (uint32_t i = 0; i < parts.count; i++) {
            is_constant &= spirv_is_constant(builder, parts.items[i]);
            specializable |= spirv_is_specialization(builder, parts.items[i]);
        }
        if (is_constant)
            return spirv_composite_constant(builder, type, parts, specializable);
    }
    if (spirv_replicate(builder, type, parts))
        return spirv_op(builder, SpvOpCompositeConstructReplicateEXT, type, WORDS(parts.items[0]));
    return spirv_op(builder, SpvOpCompositeConstruct, type, parts);
}

Id spirv_splat(Builder *builder, Id vector_type, Id scalar, bool relaxed)
{
    ASSERT(spirv_is_scalar(builder, scalar));
    uint32_t count = spirv_part_count(builder, vector_type);
    if (spirv_is_id_vector_type(builder, vector_type))
        count = 1; /* replicated */
    else if (spirv_is_scalar_type(builder, vector_type))
        return scalar;
    WordList parts = {0};
    for (uint32_t i = 0; i < count; i++)
        spirv_push(builder, &parts, scalar);
    return spirv_relax(builder, spirv_construct(builder, vector_type, list_words(&parts)), relaxed);
}

static Id splat_like(Builder *builder, Id vector, Id scalar, bool relaxed)
{
    Id type = spirv_with_component(builder, spirv_type_of(builder, vector), spirv_type_of(builder, scalar));
    /* Imitates DEFAULT_LENGTH. */
    if (spirv_part_count(builder, type) == 0)
        return spirv_construct(builder, type, NO_WORDS);
    return spirv_splat(builder, type, scalar, relaxed);
}

void spirv_match_shapes(Builder *builder, Id *left, Id *right, bool relaxed)
{
    if (spirv_type_of(builder, *left) == spirv_type_of(builder, *right))
        return;
    bool left_is_scalar = spirv_is_scalar(builder, *left);
    bool right_is_scalar = spirv_is_scalar(builder, *right);
    if (left_is_scalar && !right_is_scalar)
        *left = splat_like(builder, *right, *left, relaxed);
    else if (right_is_scalar && !left_is_scalar)
        *right = splat_like(builder, *left, *right, relaxed);
}

Id spirv_swizzle(Builder *builder, Id type, Id vector, Words lanes, bool relaxed)
{
    if (lanes.count == 1)
        return spirv_relax(builder, spirv_extract(builder, type, vector, lanes.items[0]), relaxed);
    return spirv_relax(builder, emit_joined(builder, SpvOpVectorShuffle, type, WORDS(vector, vector), lanes),
                       relaxed);
}

/* ---- Memory ---- */

/* A function's variables are one range, so those of one that was begun earlier move to the end. */
static void add_local(Builder *builder, Id pointer_type, Id variable, Words operands)
{
    Routine *function = current_routine(builder);
    if (function->end_of_locals != builder->locals.count) {
        uint32_t count = locals_of(builder, function).count;
        VECTOR_RESERVE(builder->arena, builder->locals, count);
        spirv_copy_words(builder, &builder->locals, locals_of(builder, function).items, count);
        function->first_local = builder->locals.count - count;
    }
    encode(builder, &builder->locals, SpvOpVariable, pointer_type, variable, operands);
    function->end_of_locals = builder->locals.count;
}

Id spirv_variable(Builder *builder, uint32_t storage_class, Id type, const char *name, Id initializer)
{
    Id pointer_type = spirv_pointer_type(builder, storage_class, type);
    Id variable = spirv_new_id(builder);
    Words operands = WORDS(storage_class, initializer);
    operands.count -= initializer == NO_ID;
    if (storage_class == SpvStorageClassFunction) {
        add_local(builder, pointer_type, variable, operands);
        *definition_of(builder, variable) = (Definition){.type = pointer_type, .opcode = SpvOpVariable};
    } else {
        spirv_declare_as(builder, SpvOpVariable, pointer_type, variable, operands);
        builder->global_count++;
    }
    if (name)
        spirv_name(builder, variable, name);
    return variable;
}

Id spirv_load(Builder *builder, Id pointer)
{
    return emit_joined(builder, SpvOpLoad, spirv_pointee_type(builder, pointer), WORDS(pointer), NO_WORDS);
}

void spirv_store(Builder *builder, Id pointer, Id value)
{
    if (UNLIKELY(builder->tracker))
        tracker_before_instruction(builder);
    encode(builder, &builder->code, SpvOpStore, NO_ID, NO_ID, WORDS(pointer, value));
}

Id spirv_access_chain(Builder *builder, Id base, Words indices)
{
    Id type = spirv_indexed_type(builder, spirv_pointee_type(builder, base), indices);
    Id pointer_type = spirv_pointer_type(builder, spirv_storage_class(builder, base), type);
    return emit_joined(builder, SpvOpAccessChain, pointer_type, WORDS(base), indices);
}
