/* Gathering the findings of -Wall, and putting them into words. */
#include "backend/passes/passes.h"

#include "backend/passes/warnings/flow.h"
#include "backend/passes/warnings/interfaces.h"
#include "support/messages/warnings.h"

static void find_unused_variables(Flow *flow, const Unit *unit)
{
    FOR_EACH (Variable *const, local, unit->locals)
        if (!(*local)->is_used)
            VECTOR_PUSH(flow->arena, flow->findings,
                        (Finding){UNUSED_VARIABLE, (*local)->location, (*local)->name->text});
}

static void report_read(Log *log, const Finding *finding)
{
    const Variable *variable = finding->local->variable;
    log_report(log, finding->location, WARNING_READ_BEFORE_SET, finding->subject,
               finding->is_certain ? "read" : "may be read", finding->is_partial ? "all of it" : "it");
    if (log_wants_notes(log))
        log_note(log, variable->location, NOTE_DECLARED_WITHOUT_VALUE, variable->name->text);
}

static void report(Log *log, const Finding *finding)
{
    switch (finding->kind) {
    case READ_BEFORE_SET: report_read(log, finding); break;
    case UNSET_OUT_PARAMETER:
        log_report(log, finding->location, WARNING_UNSET_OUT_PARAMETER, finding->subject,
                   finding->is_certain ? "is not set" : "may not be set");
        break;
    case MISSING_RETURN: log_report(log, finding->location, WARNING_MISSING_RETURN, finding->subject); break;
    case UNUSED_VARIABLE:
        log_report(log, finding->location, WARNING_UNUSED_VARIABLE, finding->subject);
        break;
    case UNREACHABLE_CODE: log_report(log, finding->location, WARNING_UNREACHABLE_CODE); break;
    }
}

/* Locations ascend within a source, and sources are numbered as they are read. */
static int compare_findings(const void *left, const void *right)
{
    const Finding *a = left;
    const Finding *b = right;
    if (a->location != b->location)
        return a->location < b->location ? -1 : 1;
    return a->kind != b->kind         ? (int)a->kind - (int)b->kind
           : a->subject && b->subject ? strcmp(a->subject, b->subject)
                                      : 0;
}

void find_warnings(Unit *unit)
{
    Arena *arena = &unit->context->arena;
    warn_of_bindings(&unit->log, &unit, 1);
    Flow flow = {arena, NEW_ARRAY(arena, Local *, unit->context->variable_count)};
    FOR_EACH (Node *const, item, unit->items)
        if ((*item)->kind == NODE_FUNCTION)
            follow_function(&flow, *item);
    find_unused_variables(&flow, unit);
    VECTOR_SORT(arena, flow.findings, compare_findings);
    FOR_EACH (const Finding, finding, flow.findings)
        report(&unit->log, finding);
}
