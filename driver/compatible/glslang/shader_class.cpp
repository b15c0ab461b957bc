// glslang::TShader, and the functions of ShaderLang.h and ResourceLimits.h that belong to no class.
#include "driver/compatible/glslang/classes.hpp"

#include <glslang/Public/ResourceLimits.h>

#include <exception>
#include <memory>

static_assert(sizeof(TBuiltInResource) == sizeof(Resources),
              "both have the limits in the order of a .conf file");

TBuiltInResource *GetResources()
{
    return reinterpret_cast<TBuiltInResource *>(glslang_resource());
}

const TBuiltInResource *GetDefaultResources()
{
    return reinterpret_cast<const TBuiltInResource *>(glslang_default_resource());
}

std::string GetDefaultTBuiltInResourceString()
{
    return glslang_default_resource_string();
}

void DecodeResourceLimits(TBuiltInResource *resources, char *config)
{
    glslang_decode_resource_limits(reinterpret_cast<Resources *>(resources), config);
}

int ShInitialize()
{
    return glslang::InitializeProcess();
}

int ShFinalize()
{
    glslang::FinalizeProcess();
    return 1;
}

namespace glslang
{

bool InitializeProcess()
{
    count_client(1);
    return true;
}

void FinalizeProcess()
{
    count_client(-1);
}

Version GetVersion()
{
    return {REFERENCE_MAJOR, REFERENCE_MINOR, REFERENCE_PATCH, ""};
}

const char *GetEsslVersionString()
{
    return REFERENCE_ESSL_VERSION;
}

const char *GetGlslVersionString()
{
    return REFERENCE_GLSL_VERSION;
}

int GetKhronosToolId()
{
    return REFERENCE_TOOL;
}

const char *StageName(EShLanguage stage)
{
    const char *title = sheen_stage_title(static_cast<sheen_stage>(stage));
    return title ? title : "unknown stage";
}

TShader::TShader(EShLanguage language)
    : pool(), stage(language), compiler(), intermediate(), infoSink(), strings(), lengths(), stringNames(),
      numStrings(), preamble(""), overrideVersion(), environment()
{
    auto state = std::make_unique<TIntermediate>();
    state->stage = static_cast<sheen_stage>(language);
    state->shader = allocated(shader_create(state->stage));
    intermediate = state.release();
}

TShader::~TShader()
{
    shader_destroy(intermediate->shader);
    delete intermediate;
}

void TShader::setStrings(const char *const *s, int n)
{
    strings = s;
    numStrings = n;
    lengths = nullptr;
}

void TShader::setStringsWithLengths(const char *const *s, const int *l, int n)
{
    setStrings(s, n);
    lengths = l;
}

void TShader::setStringsWithLengthsAndNames(const char *const *s, const int *l, const char *const *names,
                                            int n)
{
    setStringsWithLengths(s, l, n);
    stringNames = names;
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
#define SETTER(method, Value, setting)                                      \
    void TShader::method(Value value)                                       \
    {                                                                       \
        shader_set(intermediate->shader, setting, static_cast<int>(value)); \
    }
#define TEXT_SETTER(method, setting)                          \
    void TShader::method(const char *text)                    \
    {                                                         \
        shader_set_text(intermediate->shader, setting, text); \
    }
#define SHIFT(method, resource)          \
    void TShader::method(unsigned base)  \
    {                                    \
        setShiftBinding(resource, base); \
    }
// What bears only on HLSL, on the ids in the reference's own tree, or on nothing that it writes.
#define WITHOUT_EFFECT(method, ...)   \
    void TShader::method(__VA_ARGS__) \
    {                                 \
    }
#include "driver/compatible/glslang/setters.def"
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

void TShader::setBindingsPerResourceType()
{
    shader_set(intermediate->shader, SHEEN_BINDINGS_PER_RESOURCE_TYPE, true);
}

void TShader::setShiftBinding(TResourceType res, unsigned base)
{
    shader_shift(intermediate->shader, static_cast<sheen_resource>(res), -1, static_cast<int>(base));
}

void TShader::setShiftBindingForSet(TResourceType res, unsigned base, unsigned set)
{
    shader_shift(intermediate->shader, static_cast<sheen_resource>(res), static_cast<int>(set),
                 static_cast<int>(base));
}

void TShader::setResourceSetBinding(const std::vector<std::string> &base)
{
    std::vector<const char *> words(base.size());
    for (size_t i = 0; i < base.size(); i++)
        words[i] = base[i].c_str();
    shader_place_resources(intermediate->shader, words.data(), words.size());
}

void TShader::addUniformLocationOverride(const char *name, int loc)
{
    shader_place_uniform(intermediate->shader, name, loc);
}

void TShader::addBlockStorageOverride(const char *nameStr, TBlockStorageClass backing)
{
    if (backing < EbsNone)
        shader_set_block_storage(intermediate->shader, nameStr, static_cast<sheen_storage>(backing));
}

void TShader::addProcesses(const std::vector<std::string> &processes)
{
    for (const std::string &process : processes)
        shader_add_process(intermediate->shader, process.c_str());
}

void TShader::addSourceText(const char *text, size_t len)
{
    shader_add_source_text(intermediate->shader, text, len);
}

namespace
{

// An exception cannot pass through C, so the includer's first one waits until the reading has ended.
class Inclusion
{
  public:
    explicit Inclusion(TShader::Includer &caller) : includer(caller)
    {
    }

    ::Includer callbacks()
    {
        return {find, release, this};
    }

    void rethrow() const
    {
        if (exception)
            std::rethrow_exception(exception);
    }

  private:
    using Result = TShader::Includer::IncludeResult;

    template <typename Call> void guard(Call call)
    {
        try {
            call();
        } catch (...) {
            exception = exception ? exception : std::current_exception();
        }
    }

    static Header find(void *user, bool is_system, const char *requested, const char *from, size_t depth)
    {
        Inclusion &self = *static_cast<Inclusion *>(user);
        Result *found = nullptr;
        self.guard([&] {
            found = is_system ? self.includer.includeSystem(requested, from, depth)
                              : self.includer.includeLocal(requested, from, depth);
        });
        return found ? Header{found->headerName.c_str(), found->headerData, found->headerLength, found}
                     : Header{};
    }

    static void release(void *user, void *handle)
    {
        Inclusion &self = *static_cast<Inclusion *>(user);
        self.guard([&] { self.includer.releaseInclude(static_cast<Result *>(handle)); });
    }

    TShader::Includer &includer;
    std::exception_ptr exception;
};

Environment environment_of(const TEnvironment &given)
{
    bool has_input = given.input.languageFamily != EShSourceNone;
    return {given.input.languageFamily == EShSourceHlsl,
            static_cast<sheen_client>(has_input ? given.input.dialect : EShClientNone),
            static_cast<sheen_client>(given.client.client),
            given.input.dialectVersion,
            static_cast<uint32_t>(given.client.version),
            given.target.language == EShTargetSpv ? static_cast<uint32_t>(given.target.version) : 0};
}

} // namespace

// The header's inline setters write to protected members, and the class can be given no method to gather
// them.
#define BEGIN_READING(inclusion)                                                                    \
    (shader_set(intermediate->shader, SHEEN_RELAXED_VULKAN, environment.input.vulkanRulesRelaxed),  \
     shader_set(intermediate->shader, SHEEN_NO_LINK, compileOnly),                                  \
     Reading{strings, lengths, stringNames, numStrings, preamble, environment_of(environment),      \
             reinterpret_cast<const Resources *>(builtInResources), defaultVersion, defaultProfile, \
             forceDefaultVersionAndProfile, forwardCompatible, message, (inclusion).callbacks()})

bool TShader::parse(const TBuiltInResource *builtInResources, int defaultVersion, EProfile defaultProfile,
                    bool forceDefaultVersionAndProfile, bool forwardCompatible, EShMessages message,
                    Includer &includer)
{
    Inclusion inclusion(includer);
    Reading reading = BEGIN_READING(inclusion);
    bool is_parsed = shader_parse(intermediate->shader, &reading);
    inclusion.rethrow();
    return is_parsed;
}

bool TShader::preprocess(const TBuiltInResource *builtInResources, int defaultVersion,
                         EProfile defaultProfile, bool forceDefaultVersionAndProfile, bool forwardCompatible,
                         EShMessages message, std::string *outputString, Includer &includer)
{
    Inclusion inclusion(includer);
    Reading reading = BEGIN_READING(inclusion);
    const char *text = shader_preprocess(intermediate->shader, &reading);
    inclusion.rethrow();
    if (text)
        *outputString = text;
    return text != nullptr;
}

const char *TShader::getInfoLog()
{
    return shader_log(intermediate->shader);
}

const char *TShader::getInfoDebugLog()
{
    return shader_tree(intermediate->shader);
}

} // namespace glslang
