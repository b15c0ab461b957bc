/* A file may be included several times, and a line is inactive only if it is skipped each time. */
#include "driver/library/editor/editor.h"
#include "driver/library/findings.h"

/* Where the number of readings that take the text changes. */
typedef struct Edge {
    const char *file;
    size_t offset;
    int change;
} Edge;

typedef VECTOR(Edge) Edges;

static void add_edges(Arena *arena, Edges *edges, sheen_span span, int change)
{
    if (!span.file)
        return;
    VECTOR_PUSH(arena, *edges, (Edge){span.file, span.start, change});
    VECTOR_PUSH(arena, *edges, (Edge){span.file, span.end, -change});
}

static int compare_edges(const void *left, const void *right)
{
    const Edge *a = left, *b = right;
    int order = strcmp(a->file, b->file);
    return order ? order : (a->offset > b->offset) - (a->offset < b->offset);
}

/* It ends before the indentation of the directive that ends it. */
static sheen_span skipped_lines(const Unit *unit, Stretch stretch)
{
    const Source *source = source_at(&unit->context->sources, stretch.first);
    uint32_t start = stretch.first - source->start,
             end = MINIMUM(stretch.last + 1 - source->start, source->length);
    while (end > start && (source->text[end - 1] == ' ' || source->text[end - 1] == '\t'))
        end--;
    return span_in(source, start, MAXIMUM(start, end));
}

void publish_inactive_regions(sheen_result *result, const Unit *unit)
{
    Arena *arena = &result->context.arena;
    Edges edges = {0};
    FOR_EACH (Source *const, source, unit->context->sources.sources)
        if ((*source)->start >= unit->source->start)
            add_edges(arena, &edges, span_in(*source, 0, (*source)->length), 1);
    FOR_EACH (const Stretch, stretch, unit->index->inactive)
        add_edges(arena, &edges, skipped_lines(unit, *stretch), -1);
    VECTOR_SORT(arena, edges, compare_edges);
    int readings = 0;
    for (const Edge *edge = edges.items; edge + 1 < edges.items + edges.count; edge++) {
        readings += edge->change;
        if (readings <= 0 && edge[1].offset > edge->offset && strcmp(edge->file, edge[1].file) == 0)
            VECTOR_PUSH(arena, result->regions,
                        (sheen_region){SHEEN_REGION_INACTIVE, {edge->file, edge->offset, edge[1].offset}});
    }
}
