#include "driver/library/editor/editor.h"
#include "driver/library/pipeline.h"

sheen_result *probe_shader(sheen_workspace *workspace, const sheen_source *shader, Probe *probe,
                           const Unit **unit)
{
    /* Compiling changes no options, so the copy may share their lists. */
    sheen_options options;
    if (shader->options)
        options = *shader->options;
    else
        options_begin(&options, SHEEN_DIALECT_GLSLANG);
    options.settings[SHEEN_GOAL] = SHEEN_GOAL_CHECK;
    options.settings[SHEEN_INDEX] = true;
    options.settings[SHEEN_ALL_WARNINGS] = options.settings[SHEEN_WARNINGS_AS_ERRORS] = false;
    options.probe = probe;
    sheen_source source = *shader;
    source.options = NULL;
    sheen_result *result = sheen_compile_in(workspace, &options, &source, 1);
    *unit = result && result->pipeline ? result->pipeline->jobs->unit : NULL;
    if (result)
        result->pipeline = NULL;
    return result;
}
