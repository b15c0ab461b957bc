/* GL_EXT_spirv_intrinsics. The numbers are the user's: nothing here knows what they mean. */
#include "semantic/declarations/intrinsics.h"

#include "semantic/declarations/declarations.h"
#include "semantic/declarations/functions.h"
#include "semantic/expressions/expressions.h"
#include "semantic/names.h"
#include "support/messages/statements.h"

enum { NO_NUMBER = -1 };

struct IntrinsicDraft {
    Intrinsic intrinsic;
    Requirements requirements;
};

static IntrinsicDraft *or_new(Sema *sema, IntrinsicDraft *draft)
{
    return draft ? draft
                 : COPY(sema->arena, IntrinsicDraft, &(IntrinsicDraft){.intrinsic.number = NO_NUMBER});
}

IntrinsicDraft *sema_spirv_required(Sema *sema, IntrinsicDraft *draft, Literal extension_or_capability)
{
    draft = or_new(sema, draft);
    if (extension_or_capability.basic == BASIC_STRING)
        VECTOR_PUSH(sema->arena, draft->requirements.extensions, extension_or_capability.value.text);
    else
        VECTOR_PUSH(sema->arena, draft->requirements.capabilities, (int)extension_or_capability.value.i);
    return draft;
}

IntrinsicDraft *sema_spirv_requirement(Sema *sema, Location location, const Name *name, IntrinsicDraft *draft)
{
    if (name_is(name, draft->requirements.extensions.count ? "extensions" : "capabilities"))
        return draft;
    report(sema, location, ERROR_INTRINSIC_REQUIREMENT_UNKNOWN, name->text);
    return or_new(sema, NULL);
}

IntrinsicDraft *sema_spirv_instruction_id(Sema *sema, Location location, const Name *name, Literal value)
{
    IntrinsicDraft *draft = or_new(sema, NULL);
    if (!name_is(name, value.basic == BASIC_STRING ? "set" : "id"))
        report(sema, location, ERROR_INTRINSIC_QUALIFIER_UNKNOWN, name->text);
    else if (value.basic == BASIC_STRING)
        draft->intrinsic.set = value.value.text->length ? value.value.text : NULL;
    else
        draft->intrinsic.number = (int)value.value.i;
    return draft;
}

static void add_requirements(Sema *sema, Requirements *into, const Requirements *from)
{
    FOR_EACH (const Name *const, extension, from->extensions)
        VECTOR_PUSH(sema->arena, into->extensions, *extension);
    FOR_EACH (const int, capability, from->capabilities)
        VECTOR_PUSH(sema->arena, into->capabilities, *capability);
}

IntrinsicDraft *sema_spirv_merge(Sema *sema, Location location, IntrinsicDraft *draft,
                                 const IntrinsicDraft *more)
{
    if (draft->requirements.extensions.count && more->requirements.extensions.count)
        report(sema, location, ERROR_INTRINSIC_REQUIREMENT_REPEATED, "extensions");
    if (draft->requirements.capabilities.count && more->requirements.capabilities.count)
        report(sema, location, ERROR_INTRINSIC_REQUIREMENT_REPEATED, "capabilities");
    add_requirements(sema, &draft->requirements, &more->requirements);

    Intrinsic *intrinsic = &draft->intrinsic;
    if (!intrinsic->set)
        intrinsic->set = more->intrinsic.set;
    else if (more->intrinsic.set)
        report(sema, location, ERROR_INTRINSIC_QUALIFIER_REPEATED, "set");
    if (intrinsic->number == NO_NUMBER)
        intrinsic->number = more->intrinsic.number;
    else if (more->intrinsic.number != NO_NUMBER)
        report(sema, location, ERROR_INTRINSIC_QUALIFIER_REPEATED, "id");
    return draft;
}

IntrinsicDraft *sema_spirv_number(Sema *sema, IntrinsicDraft *draft, Literal number)
{
    draft = or_new(sema, draft);
    draft->intrinsic.number = (int)number.value.i;
    return draft;
}

IntrinsicDraft *sema_spirv_operand(Sema *sema, IntrinsicDraft *draft, Node *constant)
{
    Basic basic = constant->type->basic;
    if (basic != BASIC_FLOAT && basic != BASIC_INT && basic != BASIC_UINT && basic != BASIC_BOOL &&
        basic != BASIC_STRING)
        report(sema, constant->location, ERROR_INTRINSIC_OPERAND_TYPE, basic_name(basic));
    VECTOR_PUSH(sema->arena, draft->intrinsic.operands, (IntrinsicOperand){.constant = constant});
    return draft;
}

IntrinsicDraft *sema_spirv_id_operand(Sema *sema, IntrinsicDraft *draft, Node *constant_or_variable)
{
    if (constant_or_variable->kind != NODE_VARIABLE)
        return sema_spirv_operand(sema, draft, sema_constant_expression(sema, constant_or_variable));
    VECTOR_PUSH(sema->arena, draft->intrinsic.operands, (IntrinsicOperand){.constant = constant_or_variable});
    return draft;
}

IntrinsicDraft *sema_spirv_type_operand(Sema *sema, IntrinsicDraft *draft, Node *constant, Specifier *type)
{
    if (constant)
        return sema_spirv_operand(sema, draft, constant);
    IntrinsicOperand operand = {.type = specifier_type(sema, type)};
    VECTOR_PUSH(sema->arena, draft->intrinsic.operands, operand);
    return draft;
}

static const Intrinsic *finish(Sema *sema, IntrinsicKind kind, IntrinsicDraft *draft)
{
    add_requirements(sema, &sema->unit->requirements, &draft->requirements);
    draft->intrinsic.kind = kind;
    return &draft->intrinsic;
}

void sema_spirv_instruction(Sema *sema, IntrinsicDraft *draft, Function *function)
{
    require_named_feature(sema, function->location, FEATURE_INTRINSIC, "instruction qualifier");
    function->instruction = finish(sema, INTRINSIC_INSTRUCTION, draft);
    function->op = OP_SPIRV_INSTRUCTION;
    sema_function_prototype(sema, function);
}

void sema_spirv_execution_mode(Sema *sema, IntrinsicKind kind, IntrinsicDraft *draft)
{
    Unit *unit = sema->unit;
    unit->execution_modes = intrinsics_merge(sema->arena, finish(sema, kind, draft), unit->execution_modes);
}

void sema_spirv_execution_mode_end(Sema *sema, Location location)
{
    if (!at_global_scope(sema))
        report(sema, location, ERROR_INTRINSIC_NOT_GLOBAL, "SPIR-V execution mode qualifier");
    require_named_feature(sema, location, FEATURE_INTRINSIC, "execution mode qualifier");
}

Specifier *sema_spirv_storage_class(Sema *sema, Location location, IntrinsicDraft *draft)
{
    if (!at_global_scope(sema))
        report(sema, location, ERROR_INTRINSIC_NOT_GLOBAL, "spirv_storage_class");
    require_named_feature(sema, location, FEATURE_INTRINSIC, "storage class qualifier");
    add_requirements(sema, &sema->unit->requirements, &draft->requirements);
    Specifier *specifier = new_specifier(sema, location);
    specifier->qualifier.storage = STORAGE_SPIRV_CLASS;
    layout_edit(sema->arena, &specifier->qualifier)->spirv_storage_class = draft->intrinsic.number;
    return specifier;
}

Specifier *sema_spirv_decoration(Sema *sema, Location location, IntrinsicKind kind, IntrinsicDraft *draft)
{
    require_named_feature(sema, location, FEATURE_INTRINSIC, "decorate qualifier");
    Specifier *specifier = new_specifier(sema, location);
    layout_edit(sema->arena, &specifier->qualifier)->decorations = finish(sema, kind, draft);
    return specifier;
}

Specifier *sema_spirv_type(Sema *sema, Location location, IntrinsicDraft *draft)
{
    require_named_feature(sema, location, FEATURE_INTRINSIC, "type specifier");
    TypeParameters *parameters = NEW(sema->arena, TypeParameters);
    parameters->intrinsic = finish(sema, INTRINSIC_TYPE, draft);
    Type *type = COPY(sema->arena, Type, scalar_type(BASIC_SPIRV_TYPE));
    type->parameters = parameters;
    Specifier *specifier = new_specifier(sema, location);
    specifier->qualifier.storage = at_global_scope(sema) ? STORAGE_GLOBAL : STORAGE_TEMPORARY;
    specifier->type = type;
    return specifier;
}
