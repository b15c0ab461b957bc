/* Default precisions (section 4.7.4), and which types need or refuse a precision. */
#include "ir/type_text.h"
#include "semantic/declarations/internal.h"

/* The defaults that end with their scope. Imitates OPAQUE_PRECISION_LASTS. */
typedef struct DefaultPrecisions {
    Precision of_float;
    Precision of_int;
} DefaultPrecisions;

void begin_default_precisions(Sema *sema)
{
    static const DefaultPrecisions high = {PRECISION_HIGH, PRECISION_HIGH};
    static const DefaultPrecisions es_fragment = {PRECISION_NONE, PRECISION_MEDIUM};
    sema->precisions = is_es(sema->language) && in_stages(sema->language, IN_FRAGMENT) ? &es_fragment : &high;
}

/* A texture shares its default with the sampler of the same shape. */
static uint64_t sampler_key(Sampler sampler)
{
    uint64_t kind = sampler.kind == SAMPLER_TEXTURE ? SAMPLER_COMBINED : sampler.kind;
    uint64_t flags = sampler.flags & ~SAMPLER_YUV;
    return 1 + (kind << 24 | (uint64_t)sampler.dimension << 16 | (uint64_t)sampler.component << 8 | flags);
}

static Precision default_sampler_precision(const Sema *sema, Sampler sampler)
{
    const Precision *stated = map_find_number(&sema->declarations->sampler_precisions, sampler_key(sampler));
    if (stated)
        return *stated;
    if (!is_es(sema->language))
        return PRECISION_HIGH;
    bool is_low = (sampler.kind == SAMPLER_COMBINED || sampler.kind == SAMPLER_TEXTURE) &&
                  (sampler.dimension == DIMENSION_2D || sampler.dimension == DIMENSION_CUBE) &&
                  sampler.component == BASIC_FLOAT && !(sampler.flags & ~(SAMPLER_EXTERNAL | SAMPLER_YUV));
    return is_low ? PRECISION_LOW : PRECISION_NONE;
}

Precision default_precision(const Sema *sema, const Type *type)
{
    if (!obeys_precision(sema) || (type->form != FORM_PLAIN && type->form != FORM_COOPERATIVE_MATRIX_NV))
        return PRECISION_NONE;
    switch (type->basic) {
    case BASIC_FLOAT:
        if (!sema->precisions->of_float && sema->declarations->float_precision_was_missing)
            return PRECISION_MEDIUM;
        return sema->precisions->of_float;
    case BASIC_INT:
    case BASIC_UINT: return sema->precisions->of_int;
    case BASIC_ATOMIC_UINT: return PRECISION_HIGH;
    case BASIC_SAMPLER: return default_sampler_precision(sema, type->sampler);
    default: return PRECISION_NONE;
    }
}

static void set_numeric_default(Sema *sema, Basic basic, Precision precision)
{
    DefaultPrecisions *defaults = COPY(sema->arena, DefaultPrecisions, sema->precisions);
    if (basic == BASIC_FLOAT) {
        defaults->of_float = precision;
        sema->declarations->float_precision_is_stated = true;
    } else {
        defaults->of_int = precision;
        sema->declarations->int_precision_is_stated = true;
    }
    sema->precisions = defaults;
}

static const char *kind_name(const Type *type)
{
    static const char keywords[][10] = {[FORM_COOPERATIVE_MATRIX] = "coopmat",
                                        [FORM_COOPERATIVE_VECTOR] = "coopvecNV",
                                        [FORM_LONG_VECTOR] = "vector",
                                        [FORM_TENSOR] = "tensorARM"};
    if (type->basic == BASIC_REFERENCE)
        return basic_name(BASIC_STRUCT);
    return keywords[type->form][0] ? keywords[type->form] : basic_name(type->basic);
}

void sema_default_precision(Sema *sema, Location location, Specifier *qualifier, Specifier *specifier)
{
    require_feature(sema, location, FEATURE_PRECISION_STATEMENT);
    const Type *type = specifier->type;
    Precision precision = qualifier->qualifier.precision;
    if (type->basic == BASIC_SAMPLER) {
        *map_slot_number(sema->arena, &sema->declarations->sampler_precisions, sampler_key(type->sampler)) =
            COPY(sema->arena, Precision, &precision);
    } else if ((type->basic == BASIC_FLOAT || type->basic == BASIC_INT) && is_scalar(type) &&
               !specifier->sizes) {
        set_numeric_default(sema, type->basic, precision);
    } else if (type->basic == BASIC_ATOMIC_UINT) {
        if (precision != PRECISION_HIGH)
            report(sema, location, ERROR_ATOMIC_DEFAULT_PRECISION);
    } else {
        report(sema, location, ERROR_PRECISION_STATEMENT_TYPE, kind_name(type));
    }
}

/* A desktop fragment shader for Vulkan that uses precisions may have been written for ESSL's defaults. */
Specifier *sema_precision_qualifier(Sema *sema, Specifier *qualifier)
{
    DeclarationState *state = sema->declarations;
    bool may_surprise =
        !is_es(sema->language) && is_vulkan(sema->language) && in_stages(sema->language, IN_FRAGMENT);
    bool are_stated = state->float_precision_is_stated && state->int_precision_is_stated;
    if (may_surprise && !are_stated && !state->warned_of_default_precisions) {
        report(sema, qualifier->location, WARNING_DEFAULT_PRECISIONS_ARE_HIGH);
        state->warned_of_default_precisions = true;
    }
    return qualifier;
}

static bool takes_precision(Basic basic)
{
    return basic == BASIC_FLOAT || basic == BASIC_INT || basic == BASIC_UINT || basic == BASIC_SAMPLER ||
           basic == BASIC_ATOMIC_UINT;
}

static void substitute_precision(Sema *sema, Location location, const Type *type, Qualifier *qualifier)
{
    if (sema->options->relaxed_errors)
        report(sema, location, WARNING_NO_DEFAULT_PRECISION, basic_name(type->basic));
    else
        report(sema, location, ERROR_NO_DEFAULT_PRECISION, basic_name(type->basic));
    if (log_wants_notes(&sema->unit->log))
        add_note(sema, NO_LOCATION, NOTE_STATE_PRECISION, basic_type_text(sema->arena, type));
    qualifier->precision = PRECISION_MEDIUM;
    if (type->basic == BASIC_FLOAT)
        sema->declarations->float_precision_was_missing = true;
}

void check_precision(Sema *sema, Location location, const Type *type, Qualifier *qualifier)
{
    if (!obeys_precision(sema))
        return;
    if (type->basic == BASIC_ATOMIC_UINT && qualifier->precision && qualifier->precision != PRECISION_HIGH)
        report(sema, location, ERROR_ATOMIC_PRECISION);
    if (type->form == FORM_COOPERATIVE_MATRIX_NV && !takes_precision(type->basic))
        qualifier->precision = PRECISION_NONE;
    if (type->form != FORM_PLAIN)
        return;
    if (!takes_precision(type->basic)) {
        if (qualifier->precision)
            report(sema, location, ERROR_PRECISION_NOT_ALLOWED,
                   qualifier->storage == STORAGE_IN ? basic_name(type->basic) : kind_name(type));
    } else if (!qualifier->precision) {
        substitute_precision(sema, location, type, qualifier);
    }
}
