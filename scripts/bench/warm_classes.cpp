// glslang's C++ classes, for warm.c, as an engine calls them. It is linked with each library in turn.
extern "C" {
#include "scripts/bench/warm.h"
}

#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>
#include <glslang/SPIRV/GlslangToSpv.h>

void warm_begin()
{
    glslang::InitializeProcess();
}

size_t warm_compile(int stage, const char *text, size_t length)
{
    auto language = static_cast<EShLanguage>(stage);
    auto messages = static_cast<EShMessages>(EShMsgSpvRules | EShMsgVulkanRules);
    int size = static_cast<int>(length);
    glslang::TShader shader(language);
    shader.setStringsWithLengths(&text, &size, 1);
    glslang::TProgram program;
    program.addShader(&shader);
    std::vector<unsigned> words;
    if (shader.parse(GetDefaultResources(), 100, false, messages) && program.link(messages) &&
        program.mapIO())
        glslang::GlslangToSpv(*program.getIntermediate(language), words);
    return words.size();
}
