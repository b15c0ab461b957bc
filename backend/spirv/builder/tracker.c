/* Source files and the current position in them. */
#include "backend/spirv/builder/tracker.h"
#include "backend/spirv/builder/internal.h"

/* The bytes of text that fit an instruction with four other words, leaving room for the terminator. */
enum { MOST_TEXT_BYTES = 4 * (MOST_INSTRUCTION_WORDS - 4) - 1 };

void tracker_begin(Builder *builder, bool describes, uint32_t language)
{
    builder->tracker = NEW(builder->arena, Tracker);
    builder->tracker->language = language;
    if (!describes)
        return;
    spirv_extension(builder, "SPV_KHR_non_semantic_info");
    builder->tracker->set = spirv_import(builder, "NonSemantic.Shader.DebugInfo.102");
}

static uint32_t find_file(Builder *builder, const char *name)
{
    Tracker *tracker = builder->tracker;
    Id string = spirv_string(builder, name, strlen(name));
    void **slot = map_slot_number(builder->arena, &tracker->file_by_name, string);
    if (!*slot) {
        *slot = COPY(builder->arena, uint32_t, &tracker->files.count);
        VECTOR_PUSH(builder->arena, tracker->files, (TrackedFile){.name = string});
    }
    return *(const uint32_t *)*slot;
}

Id tracker_add_file(Builder *builder, const char *name, const char *text, size_t length)
{
    uint32_t position = find_file(builder, name);
    TrackedFile *file = &builder->tracker->files.items[position];
    if (!file->text) {
        file->text = text;
        file->length = length;
    }
    return file->name;
}

void tracker_move(Builder *builder, uint32_t line, const char *name)
{
    Tracker *tracker = builder->tracker;
    if (line)
        tracker->line = line;
    if (name && name != tracker->recent_name) {
        tracker->recent_name = name;
        tracker->file = find_file(builder, name);
    }
}

static void emit_description(Builder *builder, Id id, uint32_t instruction, Words operands)
{
    WordList list = {0};
    spirv_push_words(builder, &list, WORDS(builder->tracker->set, instruction));
    spirv_push_words(builder, &list, operands);
    spirv_emit_untracked(builder, SpvOpExtInst, spirv_void_type(builder), id, list_words(&list));
}

void tracker_before_instruction(Builder *builder)
{
    const Tracker *tracker = builder->tracker;
    BasicBlock *block = &builder->blocks.items[builder->block];
    if (tracker->scopes.count && block->scope != VECTOR_LAST(tracker->scopes)) {
        block->scope = VECTOR_LAST(tracker->scopes);
        emit_description(builder, spirv_new_id(builder), DEBUG(DebugScope), WORDS(block->scope));
    }
    Id file = tracker->files.items[tracker->file].name;
    if (block->line == tracker->line && block->file == file)
        return;
    block->line = tracker->line;
    block->file = file;
    if (!tracker->set) {
        spirv_emit_untracked(builder, SpvOpLine, NO_ID, NO_ID, WORDS(file, tracker->line, 0));
        return;
    }
    Id id = spirv_new_id(builder);
    Id source = tracker_source(builder);
    Id line = spirv_uint_constant(builder, tracker->line);
    Id column = spirv_uint_constant(builder, 0);
    emit_description(builder, id, DEBUG(DebugLine), WORDS(source, line, line, column, column));
}

void tracker_place_function(Builder *builder, uint32_t line, uint32_t column, const char *name)
{
    uint32_t position = name ? find_file(builder, name) : 0;
    spirv_append(builder, &current_routine(builder)->prologue, SpvOpLine,
                 WORDS(builder->tracker->files.items[position].name, line, column), NULL);
}

void tracker_write_source(Builder *builder, const TrackedFile *file, uint32_t version)
{
    size_t at = 0;
    do {
        size_t length = MINIMUM(file->length - at, MOST_TEXT_BYTES);
        WordList operands = {0};
        if (at == 0)
            spirv_push_words(builder, &operands, WORDS(builder->tracker->language, version, file->name));
        if (length)
            spirv_push_text(builder, &operands, file->text + at, length);
        spirv_append(builder, &builder->sources, at ? SpvOpSourceContinued : SpvOpSource,
                     list_words(&operands), NULL);
        at += length;
    } while (at < file->length);
}

Id tracker_source_of(Builder *builder, uint32_t position)
{
    TrackedFile *file = &builder->tracker->files.items[position];
    if (file->source)
        return file->source;
    file->source = spirv_new_id(builder);
    Words operands = WORDS(file->name);
    if (!file->length)
        return tracker_declare(builder, file->source, DEBUG(DebugSource), operands);
    for (size_t at = 0; at < file->length; at += MOST_TEXT_BYTES) {
        Id text = spirv_string(builder, file->text + at, MINIMUM(file->length - at, MOST_TEXT_BYTES));
        if (at == 0)
            tracker_declare(builder, file->source, DEBUG(DebugSource), WORDS(file->name, text));
        else
            tracker_declare(builder, spirv_new_id(builder), DEBUG(DebugSourceContinued), WORDS(text));
    }
    return file->source;
}
