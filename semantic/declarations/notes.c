/* Notes that lead from an error to the earlier declaration that it conflicts with. */
#include "semantic/declarations/internal.h"

static Location symbol_location(const Symbol *symbol)
{
    if (symbol->kind == SYMBOL_FUNCTION)
        return symbol->function->location;
    return symbol->kind == SYMBOL_MEMBER ? symbol_member(symbol)->location : symbol->variable->location;
}

void note_earlier_declaration(Sema *sema, const Name *name)
{
    const Symbol *earlier = name->meaning.symbol;
    if (!earlier)
        add_note(sema, NO_LOCATION, NOTE_NAME_OF_BUILTIN, name->text);
    else if (symbol_location(earlier) != NO_LOCATION)
        add_note(sema, symbol_location(earlier), NOTE_EARLIER_DECLARATION, name->text);
}

void note_clash(Sema *sema, Location location, const Name *name)
{
    log_range(&sema->unit->log, location, location + name->length - 1);
    note_earlier_declaration(sema, name);
}

void note_earlier_member(Sema *sema, const Members *members, const Name *name)
{
    if (!log_wants_notes(&sema->unit->log))
        return;
    FOR_EACH (const Member, member, *members) {
        if (member->name == name) {
            add_note(sema, member->location, NOTE_EARLIER_DECLARATION, name->text);
            return;
        }
    }
}

void note_member_clash(Sema *sema, const Variable *block)
{
    const Members *members = &block->type->structure->members;
    for (uint32_t i = 0; i < members->count; i++) {
        const Member *member = &members->items[i];
        const Symbol *symbol = member->name->meaning.symbol;
        if (symbol && (symbol->variable != block || symbol->member != i)) {
            reword(sema, NOTE_ANONYMOUS_MEMBER_TAKEN, member->name->text);
            note_clash(sema, member->location, member->name);
            return;
        }
    }
}
