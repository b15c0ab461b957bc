/* Runs compute modules on a Vulkan device, and prints what each left in its buffer.
 *
 *     host MODULE...
 *
 * Each runs as one workgroup, with a buffer of zeros at set 0, binding 0, and gives one line of
 * hexadecimal words. The exit status is NO_DEVICE if there is nothing to run on. */
#include "tests/execution/device.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BUFFER_WORDS = 4096, MOST_MODULE_WORDS = 1 << 20 };

typedef struct Host {
    VkDevice device;
    VkQueue queue;
    VkCommandBuffer commands;
    VkPipelineLayout layout;
    VkDescriptorSet descriptors;
    uint32_t *words;
} Host;

/* lavapipe has one queue family and one type of memory, which does everything. */
static void open_device(Host *host)
{
    host->device = open_software_device(NULL);
    vkGetDeviceQueue(host->device, 0, 0, &host->queue);

    VkCommandPoolCreateInfo pool = {VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
                                    .flags = VK_COMMAND_POOL_CREATE_RESET_COMMAND_BUFFER_BIT};
    VkCommandBufferAllocateInfo commands = {VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
                                            .commandBufferCount = 1};
    MUST(vkCreateCommandPool(host->device, &pool, NULL, &commands.commandPool));
    MUST(vkAllocateCommandBuffers(host->device, &commands, &host->commands));
}

static VkBuffer make_buffer(Host *host)
{
    VkBufferCreateInfo creation = {VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO,
                                   .size = BUFFER_WORDS * sizeof(uint32_t),
                                   .usage = VK_BUFFER_USAGE_STORAGE_BUFFER_BIT};
    VkBuffer buffer = VK_NULL_HANDLE;
    MUST(vkCreateBuffer(host->device, &creation, NULL, &buffer));
    VkMemoryRequirements needs;
    vkGetBufferMemoryRequirements(host->device, buffer, &needs);
    VkMemoryAllocateInfo allocation = {VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO, .allocationSize = needs.size};
    VkDeviceMemory memory = VK_NULL_HANDLE;
    MUST(vkAllocateMemory(host->device, &allocation, NULL, &memory));
    MUST(vkBindBufferMemory(host->device, buffer, memory, 0));
    MUST(vkMapMemory(host->device, memory, 0, VK_WHOLE_SIZE, 0, (void **)&host->words));
    return buffer;
}

static void bind_buffer(Host *host, VkBuffer buffer)
{
    VkDescriptorType type = VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
    VkDescriptorSetLayoutBinding binding = {0, type, 1, VK_SHADER_STAGE_COMPUTE_BIT};
    VkDescriptorSetLayoutCreateInfo set = {VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
                                           .bindingCount = 1, .pBindings = &binding};
    VkDescriptorSetLayout set_layout = VK_NULL_HANDLE;
    MUST(vkCreateDescriptorSetLayout(host->device, &set, NULL, &set_layout));
    VkPipelineLayoutCreateInfo layout = {VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO, .setLayoutCount = 1,
                                         .pSetLayouts = &set_layout};
    MUST(vkCreatePipelineLayout(host->device, &layout, NULL, &host->layout));

    VkDescriptorPoolSize size = {type, 1};
    VkDescriptorPoolCreateInfo pool = {VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO, .maxSets = 1,
                                       .poolSizeCount = 1, .pPoolSizes = &size};
    VkDescriptorSetAllocateInfo allocation = {VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO,
                                              .descriptorSetCount = 1, .pSetLayouts = &set_layout};
    MUST(vkCreateDescriptorPool(host->device, &pool, NULL, &allocation.descriptorPool));
    MUST(vkAllocateDescriptorSets(host->device, &allocation, &host->descriptors));
    VkDescriptorBufferInfo whole = {buffer, 0, VK_WHOLE_SIZE};
    VkWriteDescriptorSet write = {VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET, .dstSet = host->descriptors,
                                  .descriptorCount = 1, .descriptorType = type, .pBufferInfo = &whole};
    vkUpdateDescriptorSets(host->device, 1, &write, 0, NULL);
}

static VkPipeline load_pipeline(const Host *host, const char *path)
{
    static uint32_t code[MOST_MODULE_WORDS];
    FILE *file = fopen(path, "rb");
    if (!file) {
        perror(path);
        exit(EXIT_FAILURE);
    }
    VkShaderModuleCreateInfo module = {VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO, .pCode = code,
                                       .codeSize = fread(code, 1, sizeof code, file)};
    fclose(file);
    VkComputePipelineCreateInfo creation = {VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
                                            .layout = host->layout,
                                            .stage = {VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                                                      .stage = VK_SHADER_STAGE_COMPUTE_BIT, .pName = "main"}};
    MUST(vkCreateShaderModule(host->device, &module, NULL, &creation.stage.module));
    VkPipeline pipeline = VK_NULL_HANDLE;
    MUST(vkCreateComputePipelines(host->device, VK_NULL_HANDLE, 1, &creation, NULL, &pipeline));
    return pipeline;
}

static void dispatch(const Host *host, VkPipeline pipeline)
{
    VkCommandBufferBeginInfo begin = {VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
    VkPipelineBindPoint compute = VK_PIPELINE_BIND_POINT_COMPUTE;
    MUST(vkBeginCommandBuffer(host->commands, &begin));
    vkCmdBindPipeline(host->commands, compute, pipeline);
    vkCmdBindDescriptorSets(host->commands, compute, host->layout, 0, 1, &host->descriptors, 0, NULL);
    vkCmdDispatch(host->commands, 1, 1, 1);
    MUST(vkEndCommandBuffer(host->commands));
    VkSubmitInfo submission = {VK_STRUCTURE_TYPE_SUBMIT_INFO, .commandBufferCount = 1,
                               .pCommandBuffers = &host->commands};
    MUST(vkQueueSubmit(host->queue, 1, &submission, VK_NULL_HANDLE));
    MUST(vkQueueWaitIdle(host->queue));
}

/* The process is short, so it destroys nothing. */
int main(int count, char **arguments)
{
    Host host = {0};
    open_device(&host);
    bind_buffer(&host, make_buffer(&host));
    for (int i = 1; i < count; i++) {
        memset(host.words, 0, BUFFER_WORDS * sizeof(uint32_t));
        dispatch(&host, load_pipeline(&host, arguments[i]));
        for (int word = 0; word < BUFFER_WORDS; word++)
            printf("%x%c", host.words[word], word + 1 < BUFFER_WORDS ? ' ' : '\n');
    }
    return EXIT_SUCCESS;
}
