// An engine's use of glslang's C++ classes. Nothing in it is particular to sheen.
#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>
#include <glslang/SPIRV/GlslangToSpv.h>

#include <cstdio>

static bool compile(const char *text, std::vector<unsigned> &words)
{
    auto messages = static_cast<EShMessages>(EShMsgSpvRules | EShMsgVulkanRules);
    glslang::TShader shader(EShLangCompute);
    shader.setStrings(&text, 1);
    glslang::TProgram program;
    program.addShader(&shader);
    if (!shader.parse(GetDefaultResources(), 100, false, messages) || !program.link(messages)) {
        fprintf(stderr, "%s%s", shader.getInfoLog(), program.getInfoLog());
        return false;
    }
    glslang::GlslangToSpv(*program.getIntermediate(EShLangCompute), words);
    return true;
}

int main()
{
    glslang::InitializeProcess();
    std::vector<unsigned> words;
    bool is_compiled = compile("#version 450\nshared float sum;\nvoid main() { sum += 1.0; }\n", words);
    glslang::FinalizeProcess();
    printf("%zu words\n", words.size());
    return is_compiled ? 0 : 1;
}
