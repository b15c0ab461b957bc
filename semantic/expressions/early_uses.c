/* A name must be declared before it is used (section 4.2). When the declaration comes later, the error that
 * was given at the use learns of it. */
#include "semantic/expressions/internal.h"
#include "support/messages/expression_notes.h"

/* Of one name. Each is tried with every later overload. */
enum { MOST_EARLY_USES = 16 };

typedef struct EarlyUse {
    uint32_t report; /* its number in the log; 0 once it is explained */
    const Nodes *arguments;
} EarlyUse;

typedef VECTOR(EarlyUse) EarlyUses;

void remember_early_use(Sema *sema, const Name *name, const Nodes *arguments)
{
    void **slot = map_slot(sema->arena, &sema->early_uses, name);
    EarlyUses *uses = *slot = *slot ? *slot : NEW(sema->arena, EarlyUses);
    if (uses->count < MOST_EARLY_USES)
        VECTOR_PUSH(
            sema->arena, *uses,
            (EarlyUse){sema->unit->log.latest, arguments ? COPY(sema->arena, Nodes, arguments) : NULL});
}

void explain_early_uses(Sema *sema, const Name *name, Location location, const Function *function)
{
    EarlyUses *uses = map_find(&sema->early_uses, name);
    if (!uses)
        return;
    Log *log = &sema->unit->log;
    uint32_t latest = log->latest;
    FOR_EACH (EarlyUse, use, *uses) {
        if (!use->report || (use->arguments && !(function && is_viable(sema, function, *use->arguments))))
            continue;
        log->latest = use->report;
        use->report = 0;
        log_forget_advice(log);
        log_reword(log, NOTE_USED_TOO_EARLY, name->text, function ? "called" : "used");
        if (function)
            log_note(log, location, NOTE_FUNCTION_COMES_LATER, name->text);
        else
            log_note(log, location, NOTE_DECLARED_HERE, name->text);
    }
    log->latest = latest;
}
