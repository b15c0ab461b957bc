/* The -H listing. It follows the grammar of SPIRV-Headers, with the reference's spacing. */
#include "backend/spirv/listing.h"

#include "backend/spirv/tokens.h"

/* How an operand is shown, unless it is an enumerant or a mask of some KIND_. */
enum {
    FORM_END,
    FORM_TYPE,
    FORM_RESULT,
    FORM_ID,
    FORM_IDS,
    FORM_NUMBER,
    FORM_NUMBERS,
    FORM_STRING,
    FORM_COUNT
};

/* In order of kind, then value. */
typedef struct Token {
    uint32_t value;
    uint32_t spelling;   /* in `spellings` */
    uint16_t first_form; /* of an instruction, in `operand_forms` */
    uint8_t kind;
} Token;

typedef struct ExtendedSet {
    char name[44];
    uint8_t kind;
} ExtendedSet;

#include "spirv_listing.inc"

enum { HEADER_WORDS = 5, RESULT_WIDTH = 16, TYPE_WIDTH = 12 };

typedef struct Listing {
    Arena *arena;
    Buffer *out;
    const uint32_t *next, *end; /* the operands left in this instruction */
    uint32_t bound;
    const char **labels;      /* by id: its name, or a word for its type */
    VECTOR(uint32_t) merges;  /* of the constructs that indent this line */
    uint32_t announced_merge; /* by a merge instruction whose branch has yet to come */
} Listing;

static const Token *find_token(int kind, uint32_t value)
{
    size_t low = 0;
    for (size_t high = COUNT_OF(tokens); high - low > 1;) {
        size_t middle = low + (high - low) / 2;
        const Token *token = &tokens[middle];
        *(token->kind < kind || (token->kind == kind && token->value <= value) ? &low : &high) = middle;
    }
    return tokens[low].kind == kind && tokens[low].value == value ? &tokens[low] : NULL;
}

static void add_token(Listing *listing, int kind, uint32_t value)
{
    const Token *token = find_token(kind, value);
    buffer_add(listing->out, token ? spellings + token->spelling : "Bad");
}

static bool has_more(const Listing *listing)
{
    return listing->next < listing->end;
}

static uint32_t take(Listing *listing)
{
    return has_more(listing) ? *listing->next++ : 0;
}

static const char *label_of(const Listing *listing, uint32_t id)
{
    return id < listing->bound && listing->labels[id] ? listing->labels[id] : "";
}

static void set_label(Listing *listing, uint32_t id, const char *label)
{
    if (id < listing->bound)
        listing->labels[id] = label;
}

static void add_id(Listing *listing, uint32_t id)
{
    buffer_add_unsigned(listing->out, id);
    const char *label = label_of(listing, id);
    if (*label) {
        buffer_add_character(listing->out, '(');
        buffer_add(listing->out, label);
        buffer_add_character(listing->out, ')');
    }
}

static void add_aligned_id(Listing *listing, uint32_t id, size_t width)
{
    size_t label_length = strlen(label_of(listing, id));
    size_t length = label_length ? label_length + 2 : 0;
    for (uint32_t rest = id; rest; rest /= 10)
        length++;
    buffer_add_spaces(listing->out, width - MINIMUM(width, length));
    if (id)
        add_id(listing, id);
}

/* The remaining operands, with spaces between them. */
static void add_rest(Listing *listing, bool are_ids)
{
    while (has_more(listing)) {
        if (are_ids)
            add_id(listing, take(listing));
        else
            buffer_add_unsigned(listing->out, take(listing));
        if (has_more(listing))
            buffer_add_character(listing->out, ' ');
    }
}

static const char *add_string(Listing *listing)
{
    Buffer text = {.arena = listing->arena};
    for (bool ended = false; !ended && has_more(listing);) {
        uint32_t word = take(listing);
        for (int shift = 0; shift < 32 && !(ended = !(word >> shift & 0xFF)); shift += 8)
            buffer_add_character(&text, (char)(word >> shift));
    }
    buffer_format(listing->out, " \"%s\"", buffer_text(&text));
    return text.bytes;
}

static uint32_t add_mask(Listing *listing, int kind)
{
    uint32_t mask = take(listing);
    if (!mask)
        buffer_add(listing->out, "None");
    for (int bit = 0; bit < 32; bit++) {
        if (mask >> bit & 1 && find_token(kind, 1U << bit)) {
            add_token(listing, kind, 1U << bit);
            buffer_add_character(listing->out, ' ');
        }
    }
    return mask;
}

static void add_memory_access(Listing *listing, bool more_follows)
{
    uint32_t mask = add_mask(listing, KIND_MemoryAccess);
    if (mask & SpvMemoryAccessAlignedMask) {
        buffer_add_unsigned(listing->out, take(listing));
        if (has_more(listing))
            buffer_add_character(listing->out, ' ');
    }
    if (!more_follows) {
        add_rest(listing, true);
        return;
    }
    if (mask & (SpvMemoryAccessMakePointerAvailableMask | SpvMemoryAccessMakePointerVisibleMask))
        add_id(listing, take(listing));
    buffer_add_character(listing->out, ' ');
}

/* What follows a decoration or an execution mode. */
static void add_parameters(Listing *listing, uint32_t opcode, int kind, uint32_t value)
{
    if (!has_more(listing))
        return;
    buffer_add_character(listing->out, ' ');
    if (opcode == SpvOpDecorateString || opcode == SpvOpMemberDecorateString)
        while (has_more(listing))
            add_string(listing);
    else if (kind == KIND_Decoration && value == SpvDecorationBuiltIn)
        add_token(listing, KIND_BuiltIn, take(listing));
    else
        add_rest(listing, opcode == SpvOpDecorateId || opcode == SpvOpMemberDecorateIdEXT ||
                              opcode == SpvOpExecutionModeId);
}

static void add_enumerant(Listing *listing, uint32_t opcode, int kind, bool more_follows)
{
    if (kind == KIND_MemoryAccess) {
        add_memory_access(listing, more_follows);
    } else if (kind_is_mask[kind]) {
        add_mask(listing, kind);
        if (kind == KIND_LoopControl && has_more(listing))
            buffer_add_character(listing->out, ' ');
        if (!more_follows)
            add_rest(listing, kind != KIND_LoopControl);
    } else {
        uint32_t value = take(listing);
        add_token(listing, kind, value);
        if (kind == KIND_Decoration || kind == KIND_ExecutionMode)
            add_parameters(listing, opcode, kind, value);
    }
}

static void add_operands(Listing *listing, uint32_t opcode, const uint8_t *form, uint32_t named)
{
    for (; *form != FORM_END && has_more(listing); form++) {
        buffer_add_character(listing->out, ' ');
        if (*form == FORM_ID) {
            add_id(listing, take(listing));
        } else if (*form == FORM_NUMBER) {
            buffer_add_unsigned(listing->out, take(listing));
        } else if (*form == FORM_IDS || *form == FORM_NUMBERS) {
            add_rest(listing, *form == FORM_IDS);
        } else if (*form == FORM_STRING) {
            const char *text = add_string(listing);
            if (opcode == SpvOpName || opcode == SpvOpExtInstImport)
                set_label(listing, named, text);
        } else {
            add_enumerant(listing, opcode, *form, form[1] != FORM_END);
        }
    }
}

static void add_image_type(Listing *listing)
{
    static const char usage[][12] = {"unknown", "sampled", "nonsampled"};
    Buffer *out = listing->out;
    buffer_add_character(out, ' ');
    add_id(listing, take(listing));
    buffer_add_character(out, ' ');
    add_token(listing, KIND_Dim, take(listing));
    buffer_add(out, take(listing) ? " depth" : "");
    buffer_add(out, take(listing) ? " array" : "");
    buffer_add(out, take(listing) ? " multi-sampled" : "");
    buffer_format(out, " %s format:", usage[take(listing) % COUNT_OF(usage)]);
    add_token(listing, KIND_ImageFormat, take(listing));
}

static void add_switch(Listing *listing)
{
    static const uint8_t selector_and_default[] = {FORM_ID, FORM_ID, FORM_END};
    add_operands(listing, SpvOpSwitch, selector_and_default, 0);
    if (has_more(listing))
        buffer_add_character(listing->out, ' ');
    while (has_more(listing)) {
        buffer_add_character(listing->out, '\n');
        buffer_add_spaces(listing->out, RESULT_WIDTH + TYPE_WIDTH + 7 + 2 * listing->merges.count);
        buffer_format(listing->out, "case %u: ", take(listing));
        add_id(listing, take(listing));
    }
}

static void add_extended_instruction(Listing *listing, bool is_named)
{
    uint32_t set = take(listing);
    uint32_t number = take(listing);
    buffer_add_character(listing->out, ' ');
    add_id(listing, set);
    buffer_format(listing->out, " %u", number);
    if (is_named) {
        const ExtendedSet *known = &extended_sets[COUNT_OF(extended_sets) - 1];
        while (known != extended_sets &&
               strncmp(label_of(listing, set), known->name, strlen(known->name)) != 0)
            known--;
        buffer_add_character(listing->out, '(');
        if (strcmp(label_of(listing, set), "NonSemantic.DebugBreak") == 0)
            buffer_add(listing->out, "DebugBreak");
        else
            add_token(listing, known->kind, number);
        buffer_add_character(listing->out, ')');
    }
}

static const char *float_label(uint32_t width, const uint32_t *encoding)
{
    if (!encoding)
        return width == 16 ? "float16_t" : width == 64 ? "float64_t" : "float";
    switch (*encoding) {
    case SpvFPEncodingBFloat16KHR: return "bfloat16_t";
    case SpvFPEncodingFloat8E4M3EXT: return "floate4m3_t";
    case SpvFPEncodingFloat8E5M2EXT: return "floate5m2_t";
    case SpvFPEncodingFloat6E2M3EXT: return "floate2m3_t";
    case SpvFPEncodingFloat6E3M2EXT: return "floate3m2_t";
    case SpvFPEncodingFloat4E2M1EXT: return "floate2m1_t";
    case SpvFPEncodingFloat8UnsignedE8M0EXT: return "floatue8m0_t";
    default: return "floatmxint8_t";
    }
}

static const char *vector_label(const Listing *listing, const char *component, uint32_t size)
{
    int initials = strncmp(component, "bf", 2) == 0 ? 2 : 1;
    const char *width = strstr(component, "8")    ? "8"
                        : strstr(component, "16") ? "16"
                        : strstr(component, "64") ? "64"
                                                  : "";
    bool shows_size = size == 2 || size == 3 || size == 4 || size == 8 || size == 16 || size == 32;
    return arena_format(listing->arena, "%.*s%svec%.0u", initials, component, width, shows_size ? size : 0);
}

/* The word that stands for an unnamed type, given the operands of its declaration; or null. */
static const char *type_label(const Listing *listing, uint32_t opcode, const uint32_t *operands)
{
    ptrdiff_t count = listing->end - operands;
    switch (opcode) {
    case SpvOpTypeBool: return "bool";
    case SpvOpTypeStruct: return "struct";
    case SpvOpTypePointer:
    case SpvOpTypeUntypedPointerKHR: return "ptr";
    case SpvOpTypeFloat: return count ? float_label(operands[0], count > 1 ? &operands[1] : NULL) : NULL;
    case SpvOpTypeInt:
        return !count || operands[0] == 32 ? "int" : arena_format(listing->arena, "int%u_t", operands[0]);
    case SpvOpTypeVector:
        return count > 1 ? vector_label(listing, label_of(listing, operands[0]), operands[1]) : NULL;
    default: return NULL;
    }
}

/* A construct is indented from its conditional branch to its merge block's label. */
static void follow_nesting(Listing *listing, uint32_t opcode, const uint32_t *operands)
{
    if ((opcode == SpvOpLoopMerge || opcode == SpvOpSelectionMerge) && operands < listing->end) {
        listing->announced_merge = operands[0];
    } else if ((opcode == SpvOpBranchConditional || opcode == SpvOpSwitch) && listing->announced_merge) {
        VECTOR_PUSH(listing->arena, listing->merges, listing->announced_merge);
        listing->announced_merge = 0;
    }
}

static void add_instruction(Listing *listing, uint32_t opcode)
{
    static const uint8_t specialized_operands[] = {FORM_NUMBER, FORM_END};
    static const uint8_t any_ids[] = {FORM_IDS, FORM_END}; /* for whatever the form leaves over */
    const Token *token = find_token(KIND_Op, opcode);
    const uint8_t *form = &operand_forms[token ? token->first_form : 0];
    uint32_t type = *form == FORM_TYPE ? (form++, take(listing)) : 0;
    uint32_t result = *form == FORM_RESULT ? (form++, take(listing)) : 0;
    const uint32_t *operands = listing->next;

    if (opcode == SpvOpLabel && listing->merges.count && VECTOR_LAST(listing->merges) == result)
        listing->merges.count--;
    add_aligned_id(listing, result, RESULT_WIDTH);
    buffer_add_character(listing->out, result ? ':' : ' ');
    add_aligned_id(listing, type, TYPE_WIDTH);
    buffer_add_spaces(listing->out, 1 + 2 * (size_t)listing->merges.count);
    add_token(listing, KIND_Op, opcode);
    follow_nesting(listing, opcode, operands);

    switch (opcode) {
    case SpvOpTypeImage: add_image_type(listing); break;
    case SpvOpSwitch: add_switch(listing); break;
    case SpvOpExtInst:
    case SpvOpExtInstWithForwardRefsKHR: add_extended_instruction(listing, opcode == SpvOpExtInst); break;
    case SpvOpSpecConstantOp: add_operands(listing, opcode, specialized_operands, 0); break;
    case SpvOpName: add_operands(listing, opcode, form, has_more(listing) ? *operands : 0); break;
    default: add_operands(listing, opcode, form, result); break;
    }
    add_operands(listing, opcode, any_ids, 0);
    buffer_add_character(listing->out, '\n');
    if (result && !*label_of(listing, result))
        set_label(listing, result, type_label(listing, opcode, operands));
}

void spirv_list(Context *context, const uint32_t *words, size_t count, Buffer *out)
{
    Listing listing = {.arena = &context->arena, .out = out, .bound = words[3]};
    listing.labels = NEW_ARRAY(listing.arena, const char *, listing.bound);
    buffer_format(out,
                  "// Module Version %x\n// Generated by (magic number): %x\n// Id's are bound by %u\n\n",
                  words[1], words[2], words[3]);
    for (size_t at = HEADER_WORDS, length; at < count; at += length) {
        length = MAXIMUM(words[at] >> SpvWordCountShift, 1);
        listing.next = words + at + 1;
        listing.end = words + MINIMUM(at + length, count);
        add_instruction(&listing, words[at] & SpvOpCodeMask);
    }
}
