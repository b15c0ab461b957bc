/* The qualifiers, types and declarations of GL_EXT_spirv_intrinsics. */
#ifndef SHEEN_SEMANTIC_DECLARATIONS_INTRINSICS_H
#define SHEEN_SEMANTIC_DECLARATIONS_INTRINSICS_H

#include "semantic/sema.h"
#include "semantic/types/specifier.h"

/* What is between an intrinsic's parentheses, so far. */
typedef struct IntrinsicDraft IntrinsicDraft;

/* Each takes a draft, which is null where it may be the first part, and returns it extended. */
IntrinsicDraft *sema_spirv_required(Sema *sema, IntrinsicDraft *draft, Literal extension_or_capability);
IntrinsicDraft *sema_spirv_requirement(Sema *sema, Location location, const Name *name,
                                       IntrinsicDraft *draft);
IntrinsicDraft *sema_spirv_instruction_id(Sema *sema, Location location, const Name *name, Literal value);
IntrinsicDraft *sema_spirv_merge(Sema *sema, Location location, IntrinsicDraft *draft,
                                 const IntrinsicDraft *more);
IntrinsicDraft *sema_spirv_number(Sema *sema, IntrinsicDraft *draft, Literal number);
IntrinsicDraft *sema_spirv_operand(Sema *sema, IntrinsicDraft *draft, Node *constant);
IntrinsicDraft *sema_spirv_id_operand(Sema *sema, IntrinsicDraft *draft, Node *constant_or_variable);
IntrinsicDraft *sema_spirv_type_operand(Sema *sema, IntrinsicDraft *draft, Node *constant, Specifier *type);

void sema_spirv_instruction(Sema *sema, IntrinsicDraft *draft, Function *function);
void sema_spirv_execution_mode(Sema *sema, IntrinsicKind kind, IntrinsicDraft *draft);
void sema_spirv_execution_mode_end(Sema *sema, Location location);
Specifier *sema_spirv_storage_class(Sema *sema, Location location, IntrinsicDraft *draft);
Specifier *sema_spirv_decoration(Sema *sema, Location location, IntrinsicKind kind, IntrinsicDraft *draft);
Specifier *sema_spirv_type(Sema *sema, Location location, IntrinsicDraft *draft);

#endif
