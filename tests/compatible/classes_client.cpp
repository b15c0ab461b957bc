// Takes the steps of classes.txt through glslang's C++ classes.
#include "tests/compatible/scenarios.h"

#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>
#include <glslang/SPIRV/GlslangToSpv.h>
#include <glslang/SPIRV/disassemble.h>

#include <memory>
#include <sstream>

using namespace glslang;

namespace
{

class Files : public TShader::Includer
{
  public:
    IncludeResult *includeLocal(const char *name, const char *includer, size_t depth) override
    {
        return find("local", name, includer, depth);
    }

    IncludeResult *includeSystem(const char *name, const char *includer, size_t depth) override
    {
        return find("system", name, includer, depth);
    }

    void releaseInclude(IncludeResult *result) override
    {
        printf("release '%s'\n", result ? result->headerName.c_str() : "null");
        delete result;
    }

  private:
    static IncludeResult *find(const char *kind, const char *name, const char *includer, size_t depth)
    {
        printf("%s %s from '%s' at %zu\n", kind, name, includer, depth);
        std::string path = std::string(depth > 1 ? "folder/" : "") + name;
        const char *text = file_text(path.c_str());
        return text ? new IncludeResult(path, text, strlen(text), nullptr) : nullptr;
    }
};

struct Strings {
    std::vector<const char *> texts, names;
    std::vector<int> lengths;
};

struct Scene {
    std::vector<std::unique_ptr<TShader>> shaders;
    std::list<Strings> strings;
    TProgram program;
    TBuiltInResource resources = *GetDefaultResources();
    int version = 100;
    EProfile profile = ENoProfile;
    bool forces_version = false, is_forward_compatible = false;
    EShMessages messages = EShMsgDefault;
    Files files;
    SpvOptions options;
    std::string preprocessed;
    std::vector<unsigned> module;
};

std::unique_ptr<Scene> scene;

TShader &shader()
{
    return *scene->shaders.back();
}

TProgram &program()
{
    return scene->program;
}

template <typename Enumeration> Enumeration operand(int position)
{
    return static_cast<Enumeration>(number(position));
}

std::vector<std::string> all_words()
{
    std::vector<std::string> words;
    for (int i = 0; word(i); i++)
        words.emplace_back(word(i));
    return words;
}

// The operands are the texts, each after its name if they have names.
Strings &gather_strings(bool has_names)
{
    Strings &strings = scene->strings.emplace_back();
    for (int i = 0; word(i); i++) {
        if (has_names)
            strings.names.push_back(word(i++));
        strings.texts.push_back(word(i));
        strings.lengths.push_back(static_cast<int>(strcspn(word(i), "$")));
    }
    return strings;
}

int count_of(const Strings &strings)
{
    return static_cast<int>(strings.texts.size());
}

template <typename Logged> void show(const char *step, bool result, Logged &logged)
{
    printf("%s: %d\n%s%s", step, result, logged.getInfoLog(), logged.getInfoDebugLog());
}

void generate(const TIntermediate *intermediate)
{
    if (!intermediate) {
        puts("no such stage");
        return;
    }
    spv::SpvBuildLogger logger;
    GlslangToSpv(*intermediate, scene->module, &logger, &scene->options);
    printf("%s", logger.getAllMessages().c_str());
}

void show_module(const TIntermediate *intermediate)
{
    scene->module.clear();
    generate(intermediate);
    print_words(scene->module.data(), scene->module.size());
}

void show_list(const char *title, int count, const TObjectReflection &(TProgram::*get)(int) const)
{
    printf("%s: %d\n", title, count);
    for (int i = -1; i <= count; i++) {
        const TObjectReflection &item = (program().*get)(i);
        printf("%s: %d %x %d %d %d %d %d %d %x, binding %d\n", item.name.c_str(), item.offset,
               item.glDefineType, item.size, item.index, item.counterIndex, item.numMembers, item.arrayStride,
               item.topLevelArrayStride, item.stages, item.getBinding());
        if (i < 0 || i == count)
            continue;
        printf("  location %u, found at %d %d %d\n", item.layoutLocation(),
               program().getReflectionIndex(item.name.c_str()),
               program().getReflectionPipeIOIndex(item.name.c_str(), true),
               program().getReflectionPipeIOIndex(item.name.c_str(), false));
        if (get == &TProgram::getBufferVariable)
            printf("  top-level size %d\n", item.topLevelArraySize);
        item.dump();
    }
}

void show_reflection()
{
    TProgram &linked = program();
    show_list("uniforms", linked.getNumUniformVariables(), &TProgram::getUniform);
    show_list("uniform blocks", linked.getNumUniformBlocks(), &TProgram::getUniformBlock);
    show_list("buffer variables", linked.getNumBufferVariables(), &TProgram::getBufferVariable);
    show_list("buffer blocks", linked.getNumBufferBlocks(), &TProgram::getBufferBlock);
    show_list("inputs", linked.getNumPipeInputs(), &TProgram::getPipeInput);
    show_list("outputs", linked.getNumPipeOutputs(), &TProgram::getPipeOutput);
    show_list("counters", linked.getNumAtomicCounters(), &TProgram::getAtomicCounter);
    for (int axis = 0; axis < 4; axis++)
        printf("axis %d: %u %u\n", axis, linked.getLocalSize(axis), linked.getTileShadingRateQCOM(axis));
    linked.dumpReflection();
}

void show_versions()
{
    Version version = GetVersion();
    std::string spirv;
    GetSpirvVersion(spirv);
    printf("%d.%d.%d '%s'\n%s\n%s\n%d\n%s\n%d\n", version.major, version.minor, version.patch, version.flavor,
           GetEsslVersionString(), GetGlslVersionString(), GetKhronosToolId(), spirv.c_str(),
           GetSpirvGeneratorVersion());
    for (int stage = 0; stage <= EShLangCount; stage++)
        puts(StageName(static_cast<EShLanguage>(stage)));
}

void show_logger()
{
    spv::SpvBuildLogger logger;
    logger.error("an error");
    logger.warning("a warning");
    for (int repeat = 0; repeat < 2; repeat++) {
        logger.missingFunctionality("one thing");
        logger.tbdFunctionality("another");
    }
    printf("%s", logger.getAllMessages().c_str());
}

void show_files()
{
    const char *path = "../module.tmp";
    printf("%d %d\n", OutputSpvHex(scene->module, path, word(0)),
           OutputSpvBin(scene->module, "no/such/folder"));
    printf("%s%d\n", file_text(path), OutputSpvBin(scene->module, path));
    print_words(file_text(path), scene->module.size());
    remove(path);
}

#define STEPS "tests/compatible/classes_steps.def"
#include "tests/compatible/steps.h"

} // namespace

int main(int count, char **arguments)
{
    InitializeProcess();
    run_scenarios(arguments[count - 1], steps);
    FinalizeProcess();
}
