#include "tests/execution/device.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_DEVICES = 16 };

void must(VkResult result, const char *call)
{
    if (result != VK_SUCCESS) {
        fprintf(stderr, "%s failed with %d\n", call, result);
        exit(EXIT_FAILURE);
    }
}

static void listen(VkInstance instance, PFN_vkDebugUtilsMessengerCallbackEXT callback)
{
    VkDebugUtilsMessengerCreateInfoEXT creation = {
        VK_STRUCTURE_TYPE_DEBUG_UTILS_MESSENGER_CREATE_INFO_EXT,
        .messageSeverity = VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT,
        .messageType = VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT, .pfnUserCallback = callback};
    PFN_vkCreateDebugUtilsMessengerEXT create =
        (PFN_vkCreateDebugUtilsMessengerEXT)vkGetInstanceProcAddr(instance, "vkCreateDebugUtilsMessengerEXT");
    VkDebugUtilsMessengerEXT messenger;
    MUST(create(instance, &creation, NULL, &messenger));
}

/* Only a software device will do: it gives the same answers on every machine. */
static VkPhysicalDevice find_device(PFN_vkDebugUtilsMessengerCallbackEXT callback)
{
    VkApplicationInfo application = {VK_STRUCTURE_TYPE_APPLICATION_INFO, .apiVersion = VK_API_VERSION_1_2};
    VkInstanceCreateInfo creation = {VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
                                     .pApplicationInfo = &application,
                                     .enabledLayerCount = callback != NULL,
                                     .ppEnabledLayerNames = (const char *[]){"VK_LAYER_KHRONOS_validation"},
                                     .enabledExtensionCount = callback != NULL,
                                     .ppEnabledExtensionNames =
                                         (const char *[]){VK_EXT_DEBUG_UTILS_EXTENSION_NAME}};
    VkInstance instance = VK_NULL_HANDLE;
    VkPhysicalDevice devices[MOST_DEVICES];
    uint32_t count = MOST_DEVICES;
    if (vkCreateInstance(&creation, NULL, &instance) != VK_SUCCESS ||
        vkEnumeratePhysicalDevices(instance, &count, devices) < 0)
        exit(NO_DEVICE);
    if (callback)
        listen(instance, callback);
    for (uint32_t i = 0; i < count; i++) {
        VkPhysicalDeviceProperties properties;
        vkGetPhysicalDeviceProperties(devices[i], &properties);
        if (properties.deviceType == VK_PHYSICAL_DEVICE_TYPE_CPU &&
            properties.apiVersion >= VK_API_VERSION_1_2)
            return devices[i];
    }
    exit(NO_DEVICE);
}

VkDevice open_software_device(PFN_vkDebugUtilsMessengerCallbackEXT callback)
{
    VkPhysicalDevice physical = find_device(callback);
    VkDevice opened = VK_NULL_HANDLE;
    VkPhysicalDeviceVulkan12Features recent = {VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_FEATURES};
    VkPhysicalDeviceFeatures2 features = {VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2, &recent};
    vkGetPhysicalDeviceFeatures2(physical, &features);
    float priority = 1;
    VkDeviceQueueCreateInfo queue = {VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO, .queueCount = 1,
                                     .pQueuePriorities = &priority};
    VkDeviceCreateInfo device = {VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO, &features, .queueCreateInfoCount = 1,
                                 .pQueueCreateInfos = &queue};
    MUST(vkCreateDevice(physical, &device, NULL, &opened));
    return opened;
}
