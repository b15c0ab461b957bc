/* SPIR-V's opcodes and enumerants, under the names of spirv.h and the extended instruction sets'
 * headers. They are made from the installed SPIRV-Headers and from recent_tokens.txt. */
#ifndef SHEEN_BACKEND_SPIRV_TOKENS_H
#define SHEEN_BACKEND_SPIRV_TOKENS_H

#include "spirv_tokens.inc"

enum { SpvMagicNumber = 0x07230203, SpvOpCodeMask = 0xffff, SpvWordCountShift = 16 };

#endif
