/* A finished module, as the generator hands it on. */
#ifndef SHEEN_BACKEND_SPIRV_WORDS_H
#define SHEEN_BACKEND_SPIRV_WORDS_H

#include "support/vector.h"

/* An instruction or a type that the shader gives by number, with GL_EXT_spirv_intrinsics. */
typedef struct ForeignShape {
    uint16_t opcode;
    uint16_t length;   /* in words */
    uint8_t result_at; /* the word that is its result, or 0 */
    uint32_t literals; /* a bit for each of its first words that is a literal operand */
} ForeignShape;

typedef VECTOR(ForeignShape) ForeignShapes;

/* Notes that the words since the last of a shape are literals, or ids. The last bit stands for all later
 * words. */
static inline void extend_shape(ForeignShape *shape, uint32_t count, bool are_literals)
{
    for (; count; count--, shape->length++)
        shape->literals |= (uint32_t)are_literals << MINIMUM(shape->length, 31);
}

typedef struct SpirvModule {
    const uint32_t *words; /* in the unit's arena; null after an error, which is in the log */
    size_t word_count;
    ForeignShapes foreign;
    const uint32_t *variable_ids; /* by the index of a Variable; 0 for one that the module lacks */
} SpirvModule;

#endif
