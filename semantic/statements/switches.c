/* Switch statements (section 6.2). A body is a list of labels and of the statements between them. */
#include "semantic/expressions/expressions.h"
#include "semantic/statements/statements.h"
#include "support/messages/statements.h"

/* The uses so far of one label. */
typedef struct LabelUses {
    uint32_t count;
    Location first;
} LabelUses;

typedef struct OpenSwitch {
    Node *body;
    int statement_depth;
    Map cases; /* LabelUses by value */
    LabelUses defaults;
    bool has_empty_statement; /* since the last label */
} OpenSwitch;

void sema_switch_begin(Sema *sema)
{
    sema_branch_begin(sema);
    OpenSwitch open = {list_node(sema->arena, NO_LOCATION, OP_SEQUENCE), sema->statement_depth};
    VECTOR_PUSH(sema->arena, sema->switches, open);
}

Node *sema_label(Sema *sema, Location location, Node *value)
{
    const char *keyword = value ? "case" : "default";
    if (!sema->switches.count) {
        report(sema, location, ERROR_LABEL_OUTSIDE_SWITCH, keyword);
        return NULL;
    }
    if (VECTOR_LAST(sema->switches).statement_depth != sema->statement_depth) {
        report(sema, location, ERROR_LABEL_NESTED, keyword);
        return NULL;
    }
    if (value) {
        value = fold_where_required(sema, value);
        check_constant(sema, value, keyword);
        check_integer(sema, value, keyword);
    }
    return jump_node(sema, location, value ? OP_CASE : OP_DEFAULT, value);
}

static LabelUses *uses_of_value(Sema *sema, OpenSwitch *open, const Node *value)
{
    /* Keys may not be zero, and an int and a uint with the same bits are one label. */
    uint64_t bits = basic_bits(value->type->basic) == 32 && !basic_is_float(value->type->basic)
                        ? (uint32_t)value->cells->u
                        : value->cells->u;
    void **slot = map_slot_number(sema->arena, &open->cases, bits ^ 0x8000000100000000U);
    if (!*slot)
        *slot = NEW(sema->arena, LabelUses);
    return *slot;
}

/* A repeated label is reported once for each earlier one. */
static void check_label_is_new(Sema *sema, OpenSwitch *open, const Node *label)
{
    const Node *value = label->operand;
    if (value && value->kind != NODE_CONSTANT)
        return;
    Log *log = &sema->unit->log;
    LabelUses *uses = value ? uses_of_value(sema, open, value) : &open->defaults;
    for (uint32_t i = 0; i < uses->count && !log->has_given_up; i++) {
        report(sema, label->location, value ? ERROR_CASE_REPEATED : ERROR_DEFAULT_REPEATED);
        log_note(log, uses->first, NOTE_FIRST_LABEL);
    }
    if (!uses->count++)
        uses->first = label->location;
}

/* Imitates DECLARATION_IS_NO_STATEMENT, which shows in the log. */
static bool counts_as_statements(const Sema *sema, const Node *list)
{
    return list && (!list->is_hollow || sema->options->debug >= DEBUG_NONSEMANTIC);
}

static void add_statements(Sema *sema, Node *body, Node *statements)
{
    if (!counts_as_statements(sema, statements))
        return;
    if (!body->items.count)
        report(sema, statements->location, ERROR_STATEMENT_BEFORE_LABEL);
    list_add(sema->arena, body, statements);
}

void add_label_to_switch(Sema *sema, Node *statements, Node *label)
{
    OpenSwitch *open = &VECTOR_LAST(sema->switches);
    add_statements(sema, open->body, statements);
    check_label_is_new(sema, open, label);
    list_add(sema->arena, open->body, label);
    open->has_empty_statement = false;
}

void add_empty_statement_to_switch(Sema *sema)
{
    VECTOR_LAST(sema->switches).has_empty_statement = true;
}

/* Only the versions in between, ESSL 3.10 and GLSL 4.40 and 4.50, leave out this rule. */
static void report_empty_last_label(Sema *sema, Location location, bool has_empty_statement)
{
    int version = sema->language->version;
    bool is_allowed = is_es(sema->language) ? version == 310 || sema->options->relaxed_errors
                                            : version == 440 || version == 450;
    if (is_allowed || !has_empty_statement)
        log_report_as(&sema->unit->log, is_allowed ? SEVERITY_WARNING : SEVERITY_ERROR, location,
                      ERROR_LAST_LABEL_EMPTY);
}

Node *sema_switch_end(Sema *sema, Location location, Node *selector, Node *last_statements)
{
    OpenSwitch open = VECTOR_POP(sema->switches);
    Node *body = open.body;
    sema_branch_end(sema);
    require_feature(sema, location, FEATURE_SWITCH);
    add_statements(sema, body, last_statements);
    if (selector->type != scalar_type(BASIC_INT) && selector->type != scalar_type(BASIC_UINT))
        report(sema, location, ERROR_SELECTOR_TYPE);
    check_overlooked_read(sema, location, "switch", selector);
    if (!body->items.count)
        return selector;
    if (!counts_as_statements(sema, last_statements)) {
        report_empty_last_label(sema, location, open.has_empty_statement);
        add_statements(sema, body, sema_first_statement(sema, jump_node(sema, location, OP_BREAK, NULL)));
    }
    Node *node = new_node(sema->arena, NODE_SWITCH, OP_NONE, location, scalar_type(BASIC_VOID));
    node->selector = selector;
    node->body = body;
    body->location = location;
    return node;
}
