/* Messages about what SPIR-V cannot express. The reference has none of them. */
#ifndef SHEEN_SUPPORT_MESSAGES_SPIRV_H
#define SHEEN_SUPPORT_MESSAGES_SPIRV_H

#include "support/message.h"

MESSAGE(ERROR_CALL_WITHOUT_BODY, "'%s' : no function definition (body) found ")
MESSAGE(ERROR_SPECIALIZED_CASE_LABEL, "'case' : SPIR-V does not allow a specialization constant as a label ")
MESSAGE(ERROR_INSTRUCTION_TOO_LONG,
        "a name, constant, struct or switch needs more than the 65535 words of a SPIR-V instruction")

#endif
