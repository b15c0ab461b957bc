// glslang::TProgram: linking and mapping. Its reflection is in reflection_class.cpp.
#include "driver/compatible/glslang/program_class.hpp"

#include <algorithm>

namespace glslang
{

namespace
{

// Mapping always keeps the stages in agreement, so these two only stand for the wish that it should.
class GlslResolver : public TIoMapResolver
{
    // clang-format off
    bool validateBinding(EShLanguage, TVarEntryInfo &) override { return true; }
    int resolveBinding(EShLanguage, TVarEntryInfo &) override { return -1; }
    int resolveSet(EShLanguage, TVarEntryInfo &) override { return -1; }
    int resolveUniformLocation(EShLanguage, TVarEntryInfo &) override { return -1; }
    bool validateInOut(EShLanguage, TVarEntryInfo &) override { return true; }
    int resolveInOutLocation(EShLanguage, TVarEntryInfo &) override { return -1; }
    int resolveInOutComponent(EShLanguage, TVarEntryInfo &) override { return -1; }
    int resolveInOutIndex(EShLanguage, TVarEntryInfo &) override { return -1; }
    void notifyBinding(EShLanguage, TVarEntryInfo &) override {}
    void notifyInOut(EShLanguage, TVarEntryInfo &) override {}
    void beginNotifications(EShLanguage) override {}
    void endNotifications(EShLanguage) override {}
    void beginResolve(EShLanguage) override {}
    void endResolve(EShLanguage) override {}
    void beginCollect(EShLanguage) override {}
    void endCollect(EShLanguage) override {}
    void reserverStorageSlot(TVarEntryInfo &, TInfoSink &) override {}
    void reserverResourceSlot(TVarEntryInfo &, TInfoSink &) override {}
    void addStage(EShLanguage, TIntermediate &) override {}
    // clang-format on
};

} // namespace

bool TIoMapper::addStage(EShLanguage, TIntermediate &, TInfoSink &, TIoMapResolver *)
{
    return true;
}

TIoMapper *GetGlslIoMapper()
{
    return new TIoMapper;
}

TProgram::TProgram()
    : pool(), intermediate(), newedIntermediate(), infoSink(new TInfoSink), reflection(), linked()
{
}

TProgram::~TProgram()
{
    delete reflection;
    delete infoSink;
}

bool TProgram::link(EShMessages messages)
{
    if (linked)
        return false;
    linked = true;
    Program *program = infoSink->program.get();
    for (int stage = 0; stage < EShLangCount; stage++) {
        for (TShader *shader : stages[stage])
            program_add(program, shader->intermediate->shader);
        infoSink->stages[stage] = {static_cast<sheen_stage>(stage), nullptr, program};
        intermediate[stage] = stages[stage].empty() ? nullptr : &infoSink->stages[stage];
    }
    return program_link(program, messages);
}

const char *TProgram::getInfoLog()
{
    return program_log(infoSink->program.get());
}

const char *TProgram::getInfoDebugLog()
{
    return program_tree(infoSink->program.get());
}

TIoMapResolver *TProgram::getGlslIoResolver(EShLanguage stage)
{
    if (!intermediate[stage])
        return nullptr;
    infoSink->resolvers.push_back(nullptr);
    return infoSink->resolvers.back() = new GlslResolver;
}

bool TProgram::mapIO(TIoMapResolver *pResolver, TIoMapper *)
{
    const auto &own = infoSink->resolvers;
    if (pResolver && std::find(own.begin(), own.end(), pResolver) == own.end())
        return program_refuse_mapper(infoSink->program.get());
    return program_map(infoSink->program.get());
}

} // namespace glslang
