/* The call graph of a stage: recursion (section 6.1.2), missing bodies and uncalled functions. Functions are
 * known by their mangled names. Imitates LINKING_ORDER. */
#include "backend/link/linker.h"

typedef struct Vertex Vertex;

typedef enum EdgeState { UNSEEN, ON_PATH, FINISHED } EdgeState;

typedef struct Edge {
    Vertex *caller, *callee;
    struct Edge *next; /* of the same caller */
    uint32_t call;     /* the first such, among the unit's */
    EdgeState state;
} Edge;

struct Vertex {
    const Vertex *latest_caller; /* other than the entry point, whose calls may be scattered */
    Edge *edges;
    Edge *unfinished; /* no edge before this one needs another look */
    bool is_called_by_entry;
    bool has_body;
    bool is_reached;
};

typedef struct Graph {
    Arena *arena;
    const Call *calls;
    Vertex *vertices; /* by signature */
    Edge *edges;      /* in source order */
    uint32_t edge_count;
    Vertex *entry;
} Graph;

bool is_entry_point(const Unit *unit, const Function *function)
{
    return !function->parameters.count && names_entry_point(unit, function->name);
}

static Vertex *vertex_of(const Graph *graph, const Function *function)
{
    return &graph->vertices[function->signature];
}

/* Only a function's first call of another counts. */
static void add_call(Graph *graph, Vertex *caller, uint32_t call)
{
    Vertex *callee = vertex_of(graph, graph->calls[call].callee);
    bool is_entry = caller == graph->entry;
    if (is_entry ? callee->is_called_by_entry : callee->latest_caller == caller)
        return;
    if (is_entry)
        callee->is_called_by_entry = true;
    else
        callee->latest_caller = caller;
    Edge *edge = &graph->edges[graph->edge_count++];
    *edge = (Edge){caller, callee, caller->edges, call};
    caller->edges = caller->unfinished = edge;
}

static void build_graph(Graph *graph, const Unit *unit)
{
    Buffer entry_name = {.arena = graph->arena};
    buffer_add(&entry_name, entry_point_name(unit));
    buffer_add_character(&entry_name, '(');
    uint32_t entry = signature_named(unit->context, intern(unit->context, buffer_text(&entry_name)));
    const Name *entry_point = intern(unit->context, entry_point_name(unit));
    graph->vertices = NEW_ARRAY(graph->arena, Vertex, unit->context->last_signature + 1);
    graph->edges = arena_allocate_raw(graph->arena, unit->calls.count * sizeof(Edge));
    graph->entry = &graph->vertices[entry];
    FOR_EACH_ITEM (item, unit) {
        if ((*item)->kind != NODE_FUNCTION)
            continue;
        Vertex *vertex = vertex_of(graph, (*item)->function);
        vertex->has_body = true;
        /* After an error there may be several, with parameters. Imitates LINKING_ORDER. */
        if ((*item)->function->name == entry_point)
            graph->entry = vertex;
    }

    const Vertex *previous = NULL;
    FOR_EACH (const Call, call, unit->calls) {
        Vertex *caller = call->caller ? vertex_of(graph, call->caller) : graph->entry;
        /* A function has calls already only if it has two bodies. */
        if (caller != previous && caller != graph->entry)
            for (const Edge *edge = caller->edges; edge; edge = edge->next)
                edge->callee->latest_caller = caller;
        previous = caller;
        add_call(graph, caller, (uint32_t)(call - graph->calls));
    }
}

static const char *callee_name(const Graph *graph, const Edge *edge)
{
    return graph->calls[edge->call].callee->mangled_name->text;
}

/* The next call to follow after one. Reports those on the way that close a cycle. */
static Edge *next_unseen_edge(Linker *linker, const Graph *graph, const Edge *followed)
{
    Vertex *function = followed->callee;
    for (Edge *edge; (edge = function->unfinished) && edge->state != UNSEEN;
         function->unfinished = edge->next)
        if (edge->state == ON_PATH) {
            set_place(linker, graph->calls[edge->call].location);
            LINK_REPORT_WITH(linker, ERROR_RECURSION, callee_name(graph, followed), callee_name(graph, edge));
        }
    return function->unfinished;
}

static void check_recursion(Linker *linker, Graph *graph)
{
    VECTOR(Edge *) path = {0};
    for (uint32_t i = graph->edge_count; i-- > 0;) {
        Edge *next = graph->edges[i].state == UNSEEN ? &graph->edges[i] : NULL;
        while (next || path.count) {
            if (next) {
                next->state = ON_PATH;
                VECTOR_PUSH(graph->arena, path, next);
            } else {
                VECTOR_POP(path)->state = FINISHED;
            }
            next = path.count ? next_unseen_edge(linker, graph, VECTOR_LAST(path)) : NULL;
        }
    }
}

static void find_reached(Graph *graph, const Unit *unit)
{
    VECTOR(Vertex *) pending = {0};
    FOR_EACH_ITEM (item, unit)
        if (unit->options->entry_points.count && (*item)->kind == NODE_FUNCTION &&
            is_entry_point(unit, (*item)->function)) {
            vertex_of(graph, (*item)->function)->is_reached = true;
            VECTOR_PUSH(graph->arena, pending, vertex_of(graph, (*item)->function));
        }
    graph->entry->is_reached = true;
    VECTOR_PUSH(graph->arena, pending, graph->entry);
    while (pending.count) {
        for (const Edge *edge = VECTOR_POP(pending)->edges; edge; edge = edge->next) {
            if (!edge->callee->is_reached)
                VECTOR_PUSH(graph->arena, pending, edge->callee);
            edge->callee->is_reached = true;
        }
    }
}

static void drop_uncalled(Graph *graph, Unit *unit)
{
    uint32_t kept = 0;
    FOR_EACH_ITEM (item, unit)
        if ((*item)->kind != NODE_FUNCTION || vertex_of(graph, (*item)->function)->is_reached)
            unit->items.items[kept++] = *item;
    unit->items.count = kept;
}

static bool defines(const Unit *unit, const char *name)
{
    FOR_EACH_ITEM (item, unit)
        if ((*item)->kind == NODE_FUNCTION && name_is((*item)->function->name, name))
            return true;
    return false;
}

/* SPIR-V 2.16.1: no function is both an entry point and called. */
static void check_entry_points(Linker *linker, const Graph *graph, const Unit *unit)
{
    if (unit->language.stage != STAGE_COMPUTE)
        LINK_REPORT(linker, ERROR_ENTRY_POINTS_NEED_COMPUTE);
    FOR_EACH (const char *const, name, unit->options->entry_points)
        if (!defines(unit, *name))
            LINK_REPORT_WITH(linker, ERROR_ENTRY_POINT_MISSING, *name);
    for (const Edge *edge = graph->edges; edge != graph->edges + graph->edge_count; edge++) {
        const Call *call = &graph->calls[edge->call];
        if ((edge->caller->is_reached || linker->options->keep_uncalled) &&
            is_entry_point(unit, call->callee)) {
            set_place(linker, call->location);
            LINK_REPORT_WITH(linker, ERROR_ENTRY_POINT_CALLED, call->callee->name->text);
        }
    }
}

void check_calls(Linker *linker, Unit *unit)
{
    Graph graph = {linker->arena, unit->calls.items};
    build_graph(&graph, unit);
    uint32_t earlier_errors = linker->program->log.error_count;
    check_recursion(linker, &graph);
    unit->is_recursive = linker->program->log.error_count > earlier_errors;
    find_reached(&graph, unit);
    if (unit->options->entry_points.count)
        check_entry_points(linker, &graph, unit);
    for (uint32_t i = graph.edge_count; i-- > 0;) {
        const Edge *edge = &graph.edges[i];
        const Call *call = &graph.calls[edge->call];
        /* A subroutine type has, for a body, calls of the functions of that type. */
        if (edge->caller->is_reached && !edge->callee->has_body &&
            !(call->callee->is_subroutine_type && edge->callee->edges)) {
            set_place(linker, call->location);
            LINK_REPORT_WITH(linker, ERROR_NO_BODY, callee_name(&graph, edge));
        }
    }
    set_place(linker, NO_LOCATION);
    if (!linker->options->keep_uncalled)
        drop_uncalled(&graph, unit);
}
