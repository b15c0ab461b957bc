/* A Vulkan device for the tests. */
#ifndef SHEEN_TESTS_EXECUTION_DEVICE_H
#define SHEEN_TESTS_EXECUTION_DEVICE_H

#include <vulkan/vulkan.h>

enum { NO_DEVICE = 77 };

#define MUST(call) must(call, #call)

void must(VkResult result, const char *call);

/* With a callback, the validation layer reports its errors to that. The exit status is NO_DEVICE if either is
 * missing. */
VkDevice open_software_device(PFN_vkDebugUtilsMessengerCallbackEXT callback);

#endif
