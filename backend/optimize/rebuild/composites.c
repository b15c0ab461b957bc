/* Simplifies chains of extract, insert, construct and shuffle. */
#include "backend/optimize/rebuild/rebuilder.h"

/* How far back a chain is followed, which keeps the pass linear. */
enum { LONGEST_CHAIN = 16, MOST_INDICES = 8 };

static const uint32_t UNDEFINED_LANE = UINT32_MAX;

/* Where a lane's value is to be had: as a scalar, in a vector, both, or (if it is undefined) neither. */
typedef struct Lane {
    Id scalar, vector;
    uint32_t index;
} Lane;

static uint32_t lanes_in(const Module *module, Id id)
{
    return lane_count(module, type_of(module, id));
}

static Lane lane_of_scalar(const Module *module, Id scalar)
{
    uint32_t opcode = opcode_defining(module, scalar);
    if (opcode != SpvOpCompositeExtract)
        return (Lane){opcode == SpvOpUndef ? 0 : scalar};
    const uint32_t *extract = definition_of(module, scalar);
    return lanes_in(module, extract[3]) ? (Lane){scalar, extract[3], extract[4]} : (Lane){scalar};
}

/* One step back towards where a lane comes from. False if there is none. */
static bool trace(Module *module, Lane *lane)
{
    uint32_t opcode = opcode_defining(module, lane->vector), index = lane->index;
    const uint32_t *words = opcode == SpvOpFunctionParameter ? NULL : definition_of(module, lane->vector);
    switch (opcode) {
    case SpvOpUndef: *lane = (Lane){0}; return false;
    case SpvOpConstantNull:
    case SpvOpConstantComposite:
        if (scalar_of(module, type_of(module, lane->vector)).kind != SCALAR_OTHER)
            lane->scalar = constant_part(module, lane->vector, index);
        return false;
    case SpvOpCompositeInsert:
        *lane = words[5] == index ? lane_of_scalar(module, words[3]) : (Lane){0, words[4], index};
        return words[5] != index;
    case SpvOpVectorShuffle: {
        uint32_t chosen = words[5 + index], first_count = lanes_in(module, words[3]);
        if (chosen == UNDEFINED_LANE || !first_count || !lanes_in(module, words[4]))
            return false;
        *lane =
            chosen < first_count ? (Lane){0, words[3], chosen} : (Lane){0, words[4], chosen - first_count};
        return true;
    }
    case SpvOpCompositeConstruct:
        for (words += 3; index >= MAXIMUM(lanes_in(module, *words), 1); words++)
            index -= MAXIMUM(lanes_in(module, *words), 1);
        *lane = lanes_in(module, *words) ? (Lane){0, *words, index} : lane_of_scalar(module, *words);
        return lanes_in(module, *words) != 0;
    default: return false;
    }
}

static Lane lane_of(Module *module, Id vector, uint32_t index)
{
    Lane lane = {0, vector, index};
    for (int steps = 0; steps < LONGEST_CHAIN && trace(module, &lane); steps++)
        ;
    return lane;
}

/* Making a vector of lanes in the cheapest way. */

typedef struct Vector {
    const Operation *operation;
    uint32_t count;
    Lane lanes[MOST_LANES];
} Vector;

static bool is_undefined(Lane lane)
{
    return !lane.scalar && !lane.vector;
}

/* Whether the lanes from `first` on begin with all of one vector, in order. */
static bool has_whole_vector(const Module *module, const Vector *made, uint32_t first)
{
    Id source = made->lanes[first].vector;
    uint32_t count = source ? lanes_in(module, source) : 0;
    for (uint32_t i = 0; i < count; i++)
        if (first + i >= made->count || made->lanes[first + i].vector != source ||
            made->lanes[first + i].index != i)
            return false;
    return count != 0;
}

static Id as_constant(Module *module, const Vector *made)
{
    Id parts[MOST_LANES];
    for (uint32_t i = 0; i < made->count; i++)
        if (!is_constant(module, parts[i] = made->lanes[i].scalar))
            return 0;
    return intern_global(module,
                         &(Operation){SpvOpConstantComposite, 0, made->operation->type, made->count, parts});
}

static Id as_construct(Rebuilder *rebuilder, const Vector *made, bool may_use_extracts)
{
    const Module *module = rebuilder->module;
    Id parts[MOST_LANES];
    uint32_t count = 0;
    for (uint32_t i = 0; i < made->count; count++) {
        Lane lane = made->lanes[i];
        bool is_whole = has_whole_vector(module, made, i);
        if (!is_whole &&
            (!lane.scalar || (lane.vector && !may_use_extracts && !is_constant(module, lane.scalar))))
            return 0;
        parts[count] = is_whole ? lane.vector : lane.scalar;
        i += is_whole ? lanes_in(module, lane.vector) : 1;
    }
    const Operation *like = made->operation;
    return count == 1 ? parts[0]
                      : number(rebuilder,
                               &(Operation){SpvOpCompositeConstruct, like->traits, like->type, count, parts});
}

static Id as_shuffle(Rebuilder *rebuilder, const Vector *made)
{
    uint32_t operands[2 + MOST_LANES] = {0};
    for (uint32_t i = 0; i < made->count; i++) {
        Lane lane = made->lanes[i];
        if (is_undefined(lane))
            continue;
        bool is_second = operands[0] && operands[0] != lane.vector;
        if (!lane.vector || (is_second && operands[1] && operands[1] != lane.vector))
            return 0;
        operands[is_second] = lane.vector;
        operands[2 + i] = lane.index + (is_second ? lanes_in(rebuilder->module, operands[0]) : 0);
    }
    if (!operands[0])
        return undefined_value(rebuilder->module, made->operation->type);
    operands[1] = operands[1] ? operands[1] : operands[0];
    const Operation *like = made->operation;
    return number(rebuilder,
                  &(Operation){SpvOpVectorShuffle, like->traits, like->type, 2 + made->count, operands});
}

static Id make_vector(Rebuilder *rebuilder, const Vector *made)
{
    Id vector = as_constant(rebuilder->module, made);
    vector = vector ? vector : as_construct(rebuilder, made, false);
    vector = vector ? vector : as_shuffle(rebuilder, made);
    return vector ? vector : as_construct(rebuilder, made, true);
}

/* False if an operand is no vector of GLSL's core. */
static bool find_lanes(Module *module, Vector *made)
{
    const Operation *operation = made->operation;
    const uint32_t *operands = operation->operands;
    uint32_t first_count = lanes_in(module, operands[0]), count = 0;
    switch (operation->opcode) {
    case SpvOpCompositeInsert:
        for (; count < made->count; count++)
            made->lanes[count] = count == operands[2] ? lane_of_scalar(module, operands[0])
                                                      : lane_of(module, operands[1], count);
        return true;
    case SpvOpVectorShuffle:
        for (; count < made->count && first_count && lanes_in(module, operands[1]); count++) {
            uint32_t chosen = operands[2 + count];
            made->lanes[count] = chosen == UNDEFINED_LANE ? (Lane){0}
                                 : chosen < first_count   ? lane_of(module, operands[0], chosen)
                                                        : lane_of(module, operands[1], chosen - first_count);
        }
        return count == made->count;
    default:
        for (uint32_t i = 0; i < operation->count && count < made->count; i++) {
            uint32_t lanes = lanes_in(module, operands[i]);
            if (!lanes)
                made->lanes[count++] = lane_of_scalar(module, operands[i]);
            for (uint32_t lane = 0; lane < lanes && count < made->count; lane++)
                made->lanes[count++] = lane_of(module, operands[i], lane);
        }
        return count == made->count;
    }
}

/* Structs, arrays and matrices. */

static bool has_parts(const Module *module, Id id)
{
    return part_count(module, type_of(module, id)) &&
           opcode_defining(module, type_of(module, id)) != SpvOpTypeVector;
}

/* An extraction: the composite, and then the indices. */
typedef struct Path {
    uint32_t count;
    uint32_t words[1 + MOST_INDICES];
} Path;

static void drop_indices(Path *path, Id part, uint32_t count)
{
    path->count -= count;
    memmove(path->words + 1, path->words + 1 + count, (path->count - 1) * sizeof *path->words);
    path->words[0] = part;
}

static bool pass_insertion(Path *path, const uint32_t *insert)
{
    uint32_t inserted = length_of(insert) - 5;
    bool is_apart =
        memcmp(insert + 5, path->words + 1, MINIMUM(inserted, path->count - 1) * sizeof *insert) != 0;
    if (is_apart)
        path->words[0] = insert[4];
    else if (inserted < path->count)
        drop_indices(path, insert[3], inserted);
    return is_apart || inserted < path->count || path->words[0] == insert[3];
}

static bool pass_extraction(Path *path, const uint32_t *extract)
{
    uint32_t added = length_of(extract) - 4;
    if (path->count + added > COUNT_OF(path->words))
        return false;
    memmove(path->words + 1 + added, path->words + 1, (path->count - 1) * sizeof *extract);
    memcpy(path->words, extract + 3, (1 + added) * sizeof *extract);
    path->count += added;
    return false;
}

/* One step back through what an aggregate is made from. False if there is no other. */
static bool shorten(Module *module, Path *path)
{
    Id composite = path->words[0];
    switch (has_parts(module, composite) ? opcode_defining(module, composite) : SpvOpNop) {
    case SpvOpConstantComposite:
    case SpvOpCompositeConstruct:
        drop_indices(path, definition_of(module, composite)[3 + path->words[1]], 1);
        return true;
    case SpvOpConstantNull:
        drop_indices(path, constant_part(module, composite, path->words[1]), 1);
        return true;
    case SpvOpCompositeInsert: return pass_insertion(path, definition_of(module, composite));
    case SpvOpCompositeExtract: return pass_extraction(path, definition_of(module, composite));
    default: return false;
    }
}

static Id simplify_extract(Rebuilder *rebuilder, const Operation *extract)
{
    Module *module = rebuilder->module;
    Path path = {extract->count};
    if (path.count > COUNT_OF(path.words))
        return 0;
    memcpy(path.words, extract->operands, path.count * sizeof *path.words);
    for (int steps = 0; steps < LONGEST_CHAIN && path.count > 1 && shorten(module, &path); steps++)
        ;
    if (path.count == 1)
        return path.words[0];
    if (lanes_in(module, path.words[0]) > path.words[1]) {
        Lane lane = lane_of(module, path.words[0], path.words[1]);
        if (lane.scalar)
            return lane.scalar;
        path = (Path){2, {lane.vector, lane.index}};
    }
    if (!path.words[0] || opcode_defining(module, path.words[0]) == SpvOpUndef)
        return undefined_value(module, extract->type);
    return number(rebuilder,
                  &(Operation){extract->opcode, extract->traits, extract->type, path.count, path.words});
}

/* Whether part `position` is extracted from the same place as the first is. */
static bool continues_extraction(const Module *module, const uint32_t *first, Id part, uint32_t position)
{
    if (opcode_defining(module, part) != SpvOpCompositeExtract)
        return false;
    const uint32_t *extract = definition_of(module, part);
    uint32_t last = length_of(extract) - 1;
    return *extract == *first && extract[last] == position &&
           !memcmp(extract + 3, first + 3, (last - 3) * sizeof *first);
}

/* The aggregate of which the operands are all the parts, or 0. */
static Id reassemble(Rebuilder *rebuilder, const Operation *construct)
{
    const Module *module = rebuilder->module;
    if (opcode_defining(module, construct->operands[0]) != SpvOpCompositeExtract)
        return 0;
    const uint32_t *first = definition_of(module, construct->operands[0]);
    Path path = {length_of(first) - 4};
    for (uint32_t i = 0; i < construct->count; i++)
        if (path.count > COUNT_OF(path.words) ||
            !continues_extraction(module, first, construct->operands[i], i))
            return 0;
    memcpy(path.words, first + 3, path.count * sizeof *first);
    Id type = type_of(module, path.words[0]);
    for (uint32_t i = 1; i < path.count; i++)
        type = part_type(module, type, path.words[i]);
    if (type != construct->type)
        return 0;
    return path.count == 1 ? path.words[0]
                           : number(rebuilder, &(Operation){SpvOpCompositeExtract, construct->traits, type,
                                                            path.count, path.words});
}

static Id simplify_aggregate(Rebuilder *rebuilder, const Operation *construct)
{
    Module *module = rebuilder->module;
    uint32_t constants = 0, undefined = 0;
    for (uint32_t i = 0; i < construct->count; i++) {
        constants += is_constant(module, construct->operands[i]);
        undefined += opcode_defining(module, construct->operands[i]) == SpvOpUndef;
    }
    if (undefined == construct->count)
        return undefined_value(module, construct->type);
    if (constants == construct->count)
        return intern_global(module, &(Operation){SpvOpConstantComposite, 0, construct->type,
                                                  construct->count, construct->operands});
    return reassemble(rebuilder, construct);
}

Id simplify_composite(Rebuilder *rebuilder, const Operation *operation)
{
    Module *module = rebuilder->module;
    if (operation->opcode == SpvOpCompositeExtract)
        return simplify_extract(rebuilder, operation);
    Vector made = {operation, lane_count(module, operation->type)};
    if (made.count)
        return find_lanes(module, &made) ? make_vector(rebuilder, &made) : 0;
    bool is_aggregate = operation->opcode == SpvOpCompositeConstruct && operation->count &&
                        opcode_defining(module, operation->type) != SpvOpTypeVector &&
                        part_count(module, operation->type) == operation->count;
    return is_aggregate ? simplify_aggregate(rebuilder, operation) : 0;
}
