/* The pass that does most of the work. It walks a function's blocks in order as if running them, and writes
 * down only what it cannot work out:
 *
 *     a split variable    is slots that hold values, and a branch that leaves a construct notes their changes
 *     an inlined call     is a new frame, whose parameters are the arguments
 *     a known condition   is followed, and the other way is never seen
 *     an unrolled loop    is walked until its test fails
 *     an operation        is simplified, and then looked for among those that dominate it
 *
 * So SSA form is built in one pass, as Brandis and Mössenböck do for structured languages, with phis made
 * where edges meet and trivial ones dropped as by Braun and others; and values are numbered as by Click. */
#ifndef SHEEN_BACKEND_OPTIMIZE_REBUILD_REBUILDER_H
#define SHEEN_BACKEND_OPTIMIZE_REBUILD_REBUILDER_H

#include "backend/optimize/globals.h"
#include "backend/optimize/passes.h"
#include "backend/optimize/slots.h"

/* The first slots, one for each Memory, hold a version of it, which any write renews. */
typedef struct Slot {
    Id value; /* 0 while it is undefined */
    Id type;
    uint32_t trail_end; /* its latest change is the last before this on the trail */
    uint32_t row;       /* while edges are joined: one more than its row there */
    uint16_t traits;
} Slot;

typedef struct Change {
    uint32_t slot;
    Id value;           /* on the trail, the one before; on an edge, the one after */
    uint32_t trail_end; /* the slot's, before */
} Change;

/* What a pointer into a split variable is mapped to: IS_PLACE, with a position among these. */
typedef struct Place {
    uint32_t slot;
    Id type;
    uint32_t variable; /* the place of the whole */
    Id indices[2];     /* within the slot, or 0: a column, a lane, or both */
    Id debug_variable, debug_expression;
} Place;

static const uint32_t IS_PLACE = 1U << 31;

typedef struct Edge {
    Id from, source; /* the block's label, and that of the block it was made from */
    uint32_t first_change, end_change;
    uint32_t depth;
    uint32_t next; /* to the same target, or 0 */
} Edge;

/* A block that is branched to and not yet written. An input's label is mapped to one, or to 0. */
typedef struct Target {
    Id label;
    uint32_t construct; /* since whose beginning the edges note changes */
    uint32_t first_edge, last_edge, edge_count;
} Target;

typedef enum ConstructKind {
    CONSTRUCT_FUNCTION,
    CONSTRUCT_SELECTION,
    CONSTRUCT_SWITCH,
    CONSTRUCT_WRAPPER, /* a switch of one case, which is there to be broken out of */
    CONSTRUCT_LOOP,
    CONSTRUCT_UNROLLED /* which is not written */
} ConstructKind;

/* How long some of the Rebuilder's vectors were. */
typedef struct Marks {
    uint32_t trail, path, slots;
} Marks;

typedef struct Construct {
    ConstructKind kind;
    Marks marks;
    uint32_t header;                       /* the block that was written */
    uint32_t depth;                        /* of written constructs, itself included */
    uint32_t breakable;                    /* the innermost that a `break` would leave */
    uint32_t merge, continue_target, back; /* targets */
    uint32_t first_phi;                    /* of a loop, in Rebuilder.loop_phis */
    Id input_label;                        /* of a loop's header */
    bool is_returned_from;
} Construct;

typedef struct LoopPhi {
    Id phi;
    uint32_t slot;
    const uint32_t *input; /* if it is not a slot's */
} LoopPhi;

/* A function that is being walked. */
typedef struct Frame {
    const Function *function;
    uint32_t block;
    const uint32_t *next; /* null before the block is entered */
    Id source;            /* the label of the block that was last left */
    Id falls_into;        /* the label with which the written block goes on */

    const uint32_t *call; /* that is inlined, or null */
    uint32_t wrapper;     /* the construct that early returns leave, or 0 */
    uint32_t result_slot;
    uint32_t flag_slot; /* whether it has returned */

    const uint32_t *line, *scope; /* the latest of each mark */
    Id inlined_at;
} Frame;

/* A loop that is being unrolled, with what it takes to undo that. */
typedef struct Unrolling {
    uint32_t header; /* in the input */
    uint32_t iterations, most_iterations;
    uint32_t code, values, variables, loops;
    Frame frame;
} Unrolling;

/* A slot, or a phi of the input, with a value for each edge. */
typedef struct Row {
    uint32_t slot;
    const uint32_t *phi;
} Row;

typedef struct Rebuilder {
    Module *module; /* whose body is the one being written */
    Arena *arena;
    Body input;
    Usage usage;
    Round *round;
    bool *stays_rolled;  /* by block of the input */
    uint32_t loop_count; /* that have been written */
    size_t steps_left;

    bool is_open;   /* the last block has no terminator yet */
    uint32_t block; /* the last */
    Numbering numbering;
    uint32_t version, block_version; /* the latest, and the one with which the last block began */
    Words operands;                  /* of the present instruction */
    Words values;                    /* of rows, and of the parts of an aggregate */
    Words path;                      /* the blocks that dominate */
    VECTOR(Slot) slots;
    VECTOR(Change) trail, changes;
    VECTOR(Place) places;
    VECTOR(Edge) edges;
    VECTOR(Target) targets;
    VECTOR(Construct) constructs;
    VECTOR(LoopPhi) loop_phis;
    VECTOR(Unrolling) unrollings;
    VECTOR(Frame) frames;
    VECTOR(Row) rows;
} Rebuilder;

static inline Frame *present_frame(const Rebuilder *rebuilder)
{
    return &VECTOR_LAST(rebuilder->frames);
}

static inline Construct *present_construct(const Rebuilder *rebuilder)
{
    return &VECTOR_LAST(rebuilder->constructs);
}

static inline const Block *input_block(const Rebuilder *rebuilder, uint32_t position)
{
    return &rebuilder->input.blocks.items[position];
}

static inline bool is_available(const Rebuilder *rebuilder, Id id)
{
    const Module *module = rebuilder->module;
    const Value *value = value_of(module, id);
    return value->flags & IS_BOUND_TO_BLOCK ? value->block == rebuilder->block
                                            : module->body.blocks.items[value->block].dominates;
}

/* False once the pass has taken too long, and is to be given up. */
static inline bool spend(Rebuilder *rebuilder, size_t steps)
{
    rebuilder->steps_left -= MINIMUM(steps, rebuilder->steps_left);
    return rebuilder->steps_left > 0;
}

/* instructions.c */

Id repeat_in_block(Rebuilder *rebuilder, Id id);

/* What an id of the input has become. */
static inline Id mapped(Rebuilder *rebuilder, Id id)
{
    Id value = value_of(rebuilder->module, id)->mapped;
    bool is_bound = value_of(rebuilder->module, value)->flags & IS_BOUND_TO_BLOCK;
    return UNLIKELY(is_bound) ? repeat_in_block(rebuilder, value) : value;
}

static inline uint16_t traits_of(const Module *module, Id id)
{
    return value_of(module, id)->flags & TRAITS;
}

/* Makes `value` what an instruction of the input has become. */
void set_result(Rebuilder *rebuilder, const uint32_t *instruction, Id value);

/* An instruction of the input with its operands mapped, which last until the next is. */
Operation map_operation(Rebuilder *rebuilder, const uint32_t *instruction);

Id emit(Rebuilder *rebuilder, const Operation *operation);
void emit_statement(Rebuilder *rebuilder, uint32_t opcode, uint32_t count, const uint32_t *operands);

/* The value of an operation without effects: one that dominates, or else a new one. */
Id number(Rebuilder *rebuilder, const Operation *operation);

/* The same, once it is simplified. */
Id compute(Rebuilder *rebuilder, const Operation *operation);

/* A copy of a constant. SPIR-V forbids some constants, such as a negative index, even in code that never
 * runs. */
Id as_variable(Rebuilder *rebuilder, Id constant);

/* Writes an instruction of the input as it is. Returns its result, or 0. */
Id copy_instruction(Rebuilder *rebuilder, const uint32_t *instruction);

/* Any that is no part of the control flow. */
void rebuild_instruction(Rebuilder *rebuilder, const uint32_t *instruction);

/* identities.c, composites.c, folding.c: each gives the simpler value, or 0. */

Id simplify(Rebuilder *rebuilder, const Operation *operation);
Id simplify_composite(Rebuilder *rebuilder, const Operation *operation);
Id fold(Module *module, const Operation *operation);

/* state.c */

uint32_t add_slot(Rebuilder *rebuilder, Id type, uint16_t traits);
Id read_slot(Rebuilder *rebuilder, uint32_t slot);
void write_slot(Rebuilder *rebuilder, uint32_t slot, Id value);
void renew_memory(Rebuilder *rebuilder, Memory memory);
void renew_all_memory(Rebuilder *rebuilder);

Construct *open_construct(Rebuilder *rebuilder, ConstructKind kind);

/* Makes the slots and the dominating blocks what they were when the marks were taken. */
void go_back(Rebuilder *rebuilder, Marks marks);

uint32_t add_target(Rebuilder *rebuilder);

/* Notes that the present block branches to a target, and returns its label. */
Id add_edge(Rebuilder *rebuilder, uint32_t target);

void begin_block(Rebuilder *rebuilder, Id label);
void begin_tail(Rebuilder *rebuilder);
void end_block(Rebuilder *rebuilder, uint32_t opcode, uint32_t count, const uint32_t *operands);

/* Drops all that follows the word `end` of a block. */
void reopen_block(Rebuilder *rebuilder, uint32_t position, uint32_t end);

/* Ends the present block with a branch to a new one. */
void begin_next_block(Rebuilder *rebuilder);

/* joins.c */

/* The operand of an input's phi for one of its predecessors. */
Id incoming_value(Rebuilder *rebuilder, const uint32_t *phi, Id source);

/* Begins a target's block, with phis for what differs between its edges. `block` is the input's, or null.
 * If the target is the present construct's merge, that ends. False if the block is never reached. */
bool arrive_at(Rebuilder *rebuilder, uint32_t target, const Block *block);

#define FOR_EACH_PHI(phi, rebuilder, block)                                                 \
    for (const uint32_t *phi =                                                              \
             next_phi((rebuilder)->module, (rebuilder)->input.code.items + (block)->start); \
         phi; phi = next_phi((rebuilder)->module, phi + length_of(phi)))

const uint32_t *next_phi(const Module *module, const uint32_t *instruction);

/* branches.c */

void open_wrapper(Rebuilder *rebuilder);
void go_to(Rebuilder *rebuilder, Id label);
void rebuild_terminator(Rebuilder *rebuilder, const Block *block);

/* loops.c */

void enter_loop(Rebuilder *rebuilder);
void close_loop(Rebuilder *rebuilder);

/* The loop of the present frame that is being unrolled, if no construct inside it is open. */
Unrolling *present_unrolling(const Rebuilder *rebuilder);

/* Whether the present loop stays unrolled when its test, whose outcome is known, leads to `label`. */
bool can_go_on_unrolling(const Rebuilder *rebuilder, Id label);

void repeat_unrolled(Rebuilder *rebuilder);
void finish_unrolling(Rebuilder *rebuilder);
void abandon_unrolling(Rebuilder *rebuilder);

/* calls.c */

void enter_function(Rebuilder *rebuilder, const Function *function, const uint32_t *call);
void leave_function(Rebuilder *rebuilder);
void rebuild_return(Rebuilder *rebuilder, const uint32_t *terminator);

/* After a loop or a switch that a return has left. */
void go_on_returning(Rebuilder *rebuilder);

/* signatures.c: of the functions that are not inlined. */

const uint32_t *rebuild_heading(Rebuilder *rebuilder, const Function *function);
void receive_parameters(Rebuilder *rebuilder, const Function *function);
void rebuild_call(Rebuilder *rebuilder, const uint32_t *call);

/* memory.c */

void begin_variable(Rebuilder *rebuilder, Id variable);
void begin_holding(Rebuilder *rebuilder, Id variable, Id initializer);

/* What a pointer that `instruction` uses has become: a value, or a place. */
uint32_t mapped_pointer(Rebuilder *rebuilder, Id pointer, const uint32_t *instruction);

Id load_argument(Rebuilder *rebuilder, Id argument, const uint32_t *call);
void rebuild_load(Rebuilder *rebuilder, const uint32_t *load);
void rebuild_store(Rebuilder *rebuilder, const uint32_t *store);
void rebuild_chain(Rebuilder *rebuilder, const uint32_t *chain);

/* debugging.c */

void rebuild_mark(Rebuilder *rebuilder, const uint32_t *mark);
void repeat_marks(Rebuilder *rebuilder);
void rebuild_description(Rebuilder *rebuilder, const uint32_t *description);
void keep_definition(Rebuilder *rebuilder, const Function *function);
void describe_slot(Rebuilder *rebuilder, const Place *variable, uint32_t slot);

/* The DebugInlinedAt for a call in the present frame, or 0. */
Id describe_call(Rebuilder *rebuilder);

#endif
