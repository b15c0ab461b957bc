/* Source files and the current position in them. */
#include "backend/spirv/builder/tracker.h"
#include "backend/spirv/builder/internal.h"

/* The bytes of text that fit an instruction with four other words, leaving room for the terminator. */
enum { MOST_TEXT_BYTES = 4 * (MOST_INSTRUCTION_WORDS - 4) - 1 };

static const char revisions[][36] = {"NonSemantic.Shader.DebugInfo.100", "NonSemantic.Shader.DebugInfo.101",
                                     "NonSemantic.Shader.DebugInfo.102"};

void tracker_begin(Builder *builder, bool describes, uint32_t language)
{
    builder->tracker = NEW(builder->arena, Tracker);
    builder->tracker->language = language;
    if (!describes)
        return;
    spirv_extension(builder, "SPV_KHR_non_semantic_info");
    builder->tracker->set = spirv_import(builder, revisions[0]);
}

void tracker_need_revision(Builder *builder, uint32_t revision)
{
    FOR_EACH (Import, import, builder->imports)
        if (import->id == builder->tracker->set && strcmp(import->name, revisions[revision]) < 0)
            import->name = revisions[revision];
}

uint32_t tracker_find_file(Builder *builder, const char *name)
{
    Tracker *tracker = builder->tracker;
    if (!name)
        return 0;
    Id string = spirv_string(builder, name, strlen(name));
    void **slot = map_slot_number(builder->arena, &tracker->file_by_name, string);
    if (!*slot) {
        *slot = COPY(builder->arena, uint32_t, &tracker->files.count);
        VECTOR_PUSH(builder->arena, tracker->files, (TrackedFile){.name = string});
    }
    return *(const uint32_t *)*slot;
}

/* A string ends at its first null character (SPIR-V 2.2.1), so a space stands for each. */
static const char *without_nulls(Arena *arena, const char *text, size_t length)
{
    if (!length || !memchr(text, '\0', length))
        return text;
    char *copy = arena_copy(arena, text, length);
    for (size_t i = 0; i < length; i++)
        if (!copy[i])
            copy[i] = ' ';
    return copy;
}

Id tracker_add_file(Builder *builder, const char *name, const char *text, size_t length)
{
    uint32_t position = tracker_find_file(builder, name);
    TrackedFile *file = &builder->tracker->files.items[position];
    if (!file->text) {
        file->text = without_nulls(builder->arena, text, length);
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
        tracker->file = tracker_find_file(builder, name);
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
    WordList at = {0};
    tracker_push_position(builder, &at, tracker->file, tracker->line, 0);
    emit_description(builder, id, DEBUG(DebugLine),
                     WORDS(at.first[0], at.first[1], at.first[1], at.first[2], at.first[2]));
}

void tracker_place_function(Builder *builder, uint32_t line, uint32_t column, const char *name)
{
    uint32_t position = tracker_find_file(builder, name);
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

/* Lines end as spirv-val sees them: at a line feed, before which a carriage return does not count. */
static void measure_lines(Builder *builder, TrackedFile *file)
{
    for (size_t start = 0; start < file->length;) {
        const char *feed = memchr(file->text + start, '\n', file->length - start);
        size_t end = feed ? (size_t)(feed - file->text) : file->length;
        VECTOR_PUSH(builder->arena, file->line_lengths,
                    (uint32_t)(end - start - (end > start && file->text[end - 1] == '\r')));
        start = end + 1;
    }
}

bool tracker_has_position(Builder *builder, uint32_t file, uint32_t line, uint32_t column)
{
    TrackedFile *tracked = &builder->tracker->files.items[file];
    if (!tracked->length || !line)
        return true;
    if (!tracked->line_lengths.count)
        measure_lines(builder, tracked);
    return line <= tracked->line_lengths.count && column <= tracked->line_lengths.items[line - 1] + 1;
}

void tracker_push_position(Builder *builder, WordList *list, uint32_t file, uint32_t line, uint32_t column)
{
    spirv_push(builder, list, tracker_source_of(builder, file));
    tracker_push_number(builder, list,
                        tracker_has_position(builder, file, line, 0)
                            ? line
                            : builder->tracker->files.items[file].line_lengths.count);
    tracker_push_number(builder, list, tracker_has_position(builder, file, line, column) ? column : 0);
}
