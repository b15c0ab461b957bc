/* What becomes of the invalid shaders that the reference accepts, the rows of quirks.def.
 *
 * A check that finds one reports it here and then goes on as the reference does, whatever the ruling. */
#ifndef SHEEN_IR_QUIRK_H
#define SHEEN_IR_QUIRK_H

#include "ir/unit.h"
#include "support/messages/builtin_calls.h"
#include "support/messages/declarations.h"
#include "support/messages/expressions.h"
#include "support/messages/features.h"
#include "support/messages/layout.h"
#include "support/messages/lexer.h"
#include "support/messages/link.h"
#include "support/messages/preprocessor.h"

typedef enum Quirk {
#define QUIRK(name, ...) QUIRK_##name,
#include "ir/quirks.def"
#undef QUIRK
    QUIRK_COUNT
} Quirk;

/* As constants, the C compiler can check each report's arguments against them. */
#define QUIRK(name, message, ...) static const char *const QUIRK_##name##_MESSAGE = message;
#include "ir/quirks.def"
#undef QUIRK

/* The ruling, for a check that is costly even to make. */
bool quirk_is_error(const Unit *unit, Quirk quirk);

/* Reports a quirk with its message's arguments, if it is an error. True if the log then takes notes on it.
 * In the reference's format the error is held back: see log_hold(). */
#define log_quirk(log, unit, location, quirk, ...) \
    record_quirk(log, unit, quirk, location, quirk##_MESSAGE, ##__VA_ARGS__)

bool record_quirk(Log *log, const Unit *unit, Quirk quirk, Location location, const char *message, ...)
    PRINTF_LIKE(5, 6);

#endif
