// GlslangToSpv.h, Logger.h and disassemble.h.
#include "driver/compatible/glslang/classes.hpp"

#include <glslang/SPIRV/GlslangToSpv.h>
#include <glslang/SPIRV/disassemble.h>

#include <algorithm>
#include <memory>

namespace
{

constexpr char TO_BE_DONE[] = "TBD functionality: ", MISSING[] = "Missing functionality: ",
               WARNING[] = "warning: ", FAULT[] = "error: ";

void add_once(std::vector<std::string> &list, const std::string &item)
{
    if (std::find(list.begin(), list.end(), item) == list.end())
        list.push_back(item);
}

// The logger puts a label before each message, and a line break after it.
void log_messages(spv::SpvBuildLogger &logger, std::string text)
{
    auto loses = [&](const char *label) {
        bool has_label = text.rfind(label, 0) == 0;
        text.erase(0, has_label ? strlen(label) : 0);
        return has_label;
    };
    if (text.back() == '\n')
        text.pop_back();
    if (loses(TO_BE_DONE))
        logger.tbdFunctionality(text);
    else if (loses(MISSING))
        logger.missingFunctionality(text);
    else if (loses(FAULT))
        logger.error(text);
    else
        logger.warning((loses(WARNING), text));
}

sheen_module module_of(const std::vector<unsigned> &words)
{
    return {SHEEN_STAGE_NONE, words.data(), words.size(), {}};
}

} // namespace

namespace spv
{

void SpvBuildLogger::tbdFunctionality(const std::string &f)
{
    add_once(tbdFeatures, f);
}

void SpvBuildLogger::missingFunctionality(const std::string &f)
{
    add_once(missingFeatures, f);
}

std::string SpvBuildLogger::getAllMessages() const
{
    std::string text;
    for (auto kind : {std::make_pair(TO_BE_DONE + 0, &tbdFeatures),
                      {MISSING, &missingFeatures},
                      {WARNING, &warnings},
                      {FAULT, &errors}})
        for (const std::string &message : *kind.second)
            text += kind.first + message + '\n';
    return text;
}

void Disassemble(std::ostream &out, const std::vector<unsigned> &words)
{
    std::unique_ptr<sheen_result, void (*)(sheen_result *)> listing(
        allocated(sheen_list_spirv(words.data(), words.size())), sheen_result_destroy);
    out << sheen_result_text(listing.get(), SHEEN_TEXT_LISTING, 0, nullptr);
}

} // namespace spv

namespace glslang
{

void GetSpirvVersion(std::string &version)
{
    version = REFERENCE_SPIRV_VERSION;
}

int GetSpirvGeneratorVersion()
{
    return REFERENCE_GENERATOR;
}

void GlslangToSpv(const TIntermediate &intermediate, std::vector<unsigned> &spirv,
                  spv::SpvBuildLogger *logger, SpvOptions *options)
{
    SpvOptions given = options ? *options : SpvOptions();
    Generation generation = {given.generateDebugInfo,
                             given.stripDebugInfo,
                             given.disableOptimizer,
                             given.optimizeSize,
                             given.optimizePerformance,
                             given.disassemble,
                             given.validate,
                             given.emitNonSemanticShaderDebugInfo,
                             given.emitNonSemanticShaderDebugSource,
                             given.compileOnly,
                             given.optimizerAllowExpandedIDBound,
                             given.compilerSignature,
                             given.commandLineArguments,
                             given.currentWorkingDirectory};
    Generated module = intermediate.program
                           ? program_generate(intermediate.program, intermediate.stage, &generation)
                           : shader_generate(intermediate.shader, &generation);
    spirv.insert(spirv.end(), module.words, module.words + module.word_count);
    if (logger && *module.messages)
        log_messages(*logger, module.messages);
}

void GlslangToSpv(const TIntermediate &intermediate, std::vector<unsigned> &spirv, SpvOptions *options)
{
    GlslangToSpv(intermediate, spirv, nullptr, options);
}

bool OutputSpvBin(const std::vector<unsigned> &spirv, const char *baseName)
{
    sheen_module module = module_of(spirv);
    return write_module(&module, baseName, false, nullptr);
}

bool OutputSpvHex(const std::vector<unsigned> &spirv, const char *baseName, const char *varName)
{
    sheen_module module = module_of(spirv);
    return write_module(&module, baseName, true, varName);
}

} // namespace glslang
