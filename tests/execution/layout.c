/* Makes a pipeline layout from sheen.h's reflection alone, and a pipeline with it, under the validation
 * layer.
 *
 *     layout [--spoil] SHADER...
 *
 * It prints each error that concerns the layout, and then fails. --spoil leaves out the first binding. */
#include "sheen.h"
#include "tests/execution/device.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_STAGES = 8, MOST_SETS = 8, MOST_BINDINGS = 64, LONGEST_TEXT = 1 << 18, NOT_COMPILED = 2 };

static int fault_count;

/* A pipeline here has no vertex buffers or attachments, and the device may lack what a shader needs. */
static VkBool32 hear(VkDebugUtilsMessageSeverityFlagBitsEXT severity, VkDebugUtilsMessageTypeFlagsEXT type,
                     const VkDebugUtilsMessengerCallbackDataEXT *data, void *user)
{
    (void)severity, (void)type, (void)user;
    const char *id = data->pMessageIdName;
    if (strstr(id, "-layout-") || strstr(id, "Layout") || strstr(id, "PushConstant")) {
        printf("%s\n", data->pMessage);
        fault_count++;
    }
    return VK_TRUE; /* the call does not reach the driver */
}

static sheen_result *compile(char **paths, int count)
{
    static char texts[MOST_STAGES][LONGEST_TEXT];
    sheen_source sources[MOST_STAGES];
    for (int i = 0; i < count; i++) {
        FILE *file = fopen(paths[i], "rb");
        if (!file)
            exit(NOT_COMPILED);
        sources[i] = (sheen_source){sheen_stage_with_suffix(strrchr(paths[i], '.') + 1), paths[i], texts[i],
                                    fread(texts[i], 1, LONGEST_TEXT, file)};
        fclose(file);
    }
    sheen_options *options = sheen_options_create(SHEEN_DIALECT_GLSLANG);
    sheen_set(options, SHEEN_VULKAN_VERSION, 12);
    sheen_set(options, SHEEN_REFLECT_INTERFACE, true);
    sheen_result *result = sheen_compile(options, sources, (size_t)count);
    sheen_options_destroy(options);
    return result;
}

static VkPipelineLayout make_layout(VkDevice device, const sheen_result *result, size_t first)
{
    VkDescriptorSetLayout sets[MOST_SETS];
    uint32_t set_count = 0, range_count = 0;
    for (size_t next = first; sheen_result_binding(result, next) && set_count < MOST_SETS; set_count++) {
        VkDescriptorSetLayoutBinding bindings[MOST_BINDINGS];
        VkDescriptorSetLayoutCreateInfo set = {VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
                                               .pBindings = bindings};
        for (const sheen_binding *binding; (binding = sheen_result_binding(result, next)) &&
                                           binding->set == (int)set_count && set.bindingCount < MOST_BINDINGS;
             next++)
            bindings[set.bindingCount++] = (VkDescriptorSetLayoutBinding){
                (uint32_t)binding->binding, binding->descriptor_type,
                binding->count ? (uint32_t)binding->count : 1, binding->stage_flags};
        MUST(vkCreateDescriptorSetLayout(device, &set, NULL, &sets[set_count]));
    }
    VkPushConstantRange ranges[MOST_STAGES];
    for (const sheen_push_range *range; (range = sheen_result_push_range(result, range_count)); range_count++)
        ranges[range_count] = (VkPushConstantRange){range->stage_flags, range->offset, range->size};
    VkPipelineLayoutCreateInfo creation = {
        VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO, .setLayoutCount = set_count, .pSetLayouts = sets,
        .pushConstantRangeCount = range_count, .pPushConstantRanges = ranges};
    VkPipelineLayout layout = VK_NULL_HANDLE;
    MUST(vkCreatePipelineLayout(device, &creation, NULL, &layout));
    return layout;
}

static void try_graphics(VkDevice device, VkPipelineLayout layout,
                         const VkPipelineShaderStageCreateInfo *stages, uint32_t count)
{
    VkRenderPassCreateInfo pass = {VK_STRUCTURE_TYPE_RENDER_PASS_CREATE_INFO, .subpassCount = 1,
                                   .pSubpasses = &(VkSubpassDescription){0}};
    VkGraphicsPipelineCreateInfo creation = {
        VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
        .stageCount = count,
        .pStages = stages,
        .pVertexInputState = &(
            VkPipelineVertexInputStateCreateInfo){VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO},
        .pInputAssemblyState =
            &(VkPipelineInputAssemblyStateCreateInfo){
                VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO,
                .topology = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST},
        .pViewportState =
            &(VkPipelineViewportStateCreateInfo){VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO,
                                                 .viewportCount = 1,
                                                 .pViewports = &(VkViewport){0, 0, 1, 1, 0, 1},
                                                 .scissorCount = 1, .pScissors = &(VkRect2D){{0, 0}, {1, 1}}},
        .pRasterizationState =
            &(VkPipelineRasterizationStateCreateInfo){
                VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO, .lineWidth = 1},
        .pMultisampleState =
            &(VkPipelineMultisampleStateCreateInfo){VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO,
                                                    .rasterizationSamples = VK_SAMPLE_COUNT_1_BIT},
        .layout = layout,
    };
    MUST(vkCreateRenderPass(device, &pass, NULL, &creation.renderPass));
    VkPipeline pipeline;
    vkCreateGraphicsPipelines(device, VK_NULL_HANDLE, 1, &creation, NULL, &pipeline);
}

int main(int count, char **arguments)
{
    bool spoils = count > 1 && strcmp(arguments[1], "--spoil") == 0;
    int stage_count = count - 1 - spoils;
    sheen_result *result = stage_count <= MOST_STAGES ? compile(arguments + 1 + spoils, stage_count) : NULL;
    if (sheen_result_status(result) != SHEEN_OK)
        return NOT_COMPILED;
    VkDevice device = open_software_device(hear);
    VkPipelineLayout layout = make_layout(device, result, spoils);
    VkPipelineShaderStageCreateInfo stages[MOST_STAGES] = {0};
    uint32_t made = 0;
    for (const sheen_module *module; (module = sheen_result_module(result, made)); made++) {
        stages[made] = (VkPipelineShaderStageCreateInfo){VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                                                         .stage = 1 << module->stage, .pName = "main"};
        VkShaderModuleCreateInfo code = {VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
                                         .codeSize = 4 * module->word_count, .pCode = module->words};
        MUST(vkCreateShaderModule(device, &code, NULL, &stages[made].module));
    }
    VkComputePipelineCreateInfo compute = {VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO, .stage = stages[0],
                                           .layout = layout};
    VkPipeline pipeline;
    if (stages[0].stage == VK_SHADER_STAGE_COMPUTE_BIT)
        vkCreateComputePipelines(device, VK_NULL_HANDLE, 1, &compute, NULL, &pipeline);
    else
        try_graphics(device, layout, stages, made);
    sheen_result_destroy(result);
    return fault_count ? EXIT_FAILURE : EXIT_SUCCESS;
}
