/* Resolving locations. A line ends at LF, CRLF or a lone CR (section 3.1). */
#include "support/source.h"

Source *source_add(SourceMap *map, const char *text, size_t length, Position first)
{
    const Source *last = map->sources.count ? VECTOR_LAST(map->sources) : NULL;
    Location start = last ? last->start + last->length + 1 : UNKNOWN_LOCATION + 1;
    if (length >= JUST_BEFORE - 1 - start)
        return NULL;
    Source *source = NEW(map->arena, Source);
    *source = (Source){.text = text, .length = (uint32_t)length, .start = start, .path = first.file};
    VECTOR_PUSH(map->arena, source->renumberings, (Renumbering){.position = first});
    VECTOR_PUSH(map->arena, map->sources, source);
    return source;
}

Source *source_at(const SourceMap *map, Location location)
{
    location = character_at(location);
    if (location <= UNKNOWN_LOCATION)
        return NULL;
    uint32_t low = 0;
    for (uint32_t high = map->sources.count; high - low > 1;) {
        uint32_t middle = low + (high - low) / 2;
        *(map->sources.items[middle]->start <= location ? &low : &high) = middle;
    }
    return map->sources.items[low];
}

static void find_line_starts(Arena *arena, Source *source)
{
    const char *text = source->text;
    VECTOR_PUSH(arena, source->line_starts, 0);
    for (uint32_t i = 0; i < source->length; i++)
        if (text[i] == '\n' || (text[i] == '\r' && (i + 1 == source->length || text[i + 1] != '\n')))
            VECTOR_PUSH(arena, source->line_starts, i + 1);
}

static uint32_t physical_line(Arena *arena, Source *source, uint32_t offset)
{
    if (!source->line_starts.count)
        find_line_starts(arena, source);
    const uint32_t *starts = source->line_starts.items;
    uint32_t low = source->recent_line;
    uint32_t high = source->line_starts.count;
    if (offset < starts[low])
        low = 0;
    else if (low + 2 < high && offset < starts[low + 2])
        high = low + 2;
    while (high - low > 1) {
        uint32_t middle = low + (high - low) / 2;
        *(starts[middle] <= offset ? &low : &high) = middle;
    }
    return source->recent_line = low;
}

static uint32_t parts_begun(const Source *source, uint32_t offset)
{
    uint32_t low = 0;
    for (uint32_t high = source->parts.count; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (source->parts.items[middle].offset <= offset)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void source_renumber(SourceMap *map, Location location, Position next)
{
    Source *source = source_at(map, location);
    uint32_t offset = character_at(location) - source->start;
    uint32_t line = physical_line(map->arena, source, offset);
    VECTOR_PUSH(map->arena, source->renumberings, (Renumbering){line + 1, parts_begun(source, offset), next});
}

static const Renumbering *renumbering_of(const Source *source, uint32_t line)
{
    uint32_t low = 0;
    for (uint32_t high = source->renumberings.count; high - low > 1;) {
        uint32_t middle = low + (high - low) / 2;
        *(source->renumberings.items[middle].physical_line <= line ? &low : &high) = middle;
    }
    return &source->renumberings.items[low];
}

Position source_position(const SourceMap *map, Location location)
{
    Source *source = source_at(map, location);
    if (!source)
        return (Position){0};
    uint32_t offset = character_at(location) - source->start;
    uint32_t line = physical_line(map->arena, source, offset);
    const Renumbering *renumbering = renumbering_of(source, line);
    Position position = renumbering->position;
    position.line = (int)((uint32_t)position.line + (line - renumbering->physical_line));
    uint32_t line_start = source->line_starts.items[line];
    uint32_t begun = parts_begun(source, offset);
    if (begun > renumbering->part) {
        const SourcePart *part = &source->parts.items[begun - 1];
        position.file = part->name;
        position.string = (int)((uint32_t)position.string + begun - renumbering->part);
        position.line = (int)(line - physical_line(map->arena, source, part->offset)) + 1;
        line_start = MAXIMUM(line_start, part->offset);
    }
    position.column = (int)(offset - line_start) + (offset < source->length && !(location & JUST_BEFORE));
    return position;
}
