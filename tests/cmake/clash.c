/* A host that has functions of the same names as two inside the library. */
#include "sheen.h"

int next_token(void);
int intern(void);

int next_token(void)
{
    return 0;
}

int intern(void)
{
    return 0;
}

int main(void)
{
    static const char text[] = "#version 450\nvoid main() {}\n";
    sheen_source source = {SHEEN_STAGE_COMPUTE, "empty.comp", text, sizeof text - 1, NULL};
    sheen_result *result = sheen_compile(NULL, &source, 1);
    sheen_status status = sheen_result_status(result);
    sheen_result_destroy(result);
    return status == SHEEN_OK ? next_token() + intern() : 1;
}
