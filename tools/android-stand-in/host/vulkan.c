// Presents Mesa's software Vulkan as Android's: an Android surface becomes an X window.
#include "host.h"
#define VK_NO_PROTOTYPES
#define VK_USE_PLATFORM_XCB_KHR
#include <dlfcn.h>
#include <sys/mman.h>
#include <vulkan/vulkan.h>

#define ANDROID_SURFACE "VK_KHR_android_surface"
#define X_SURFACE VK_KHR_XCB_SURFACE_EXTENSION_NAME
#define MESA(instance, name) ((PFN_##name)mesa_lookup(instance, #name))

typedef struct {
    VkStructureType type;
    void *next;
    VkFlags flags;
    NativeWindow *window;
} AndroidSurfaceInfo;

static PFN_vkGetInstanceProcAddr mesa_lookup;
static PFN_vkGetDeviceProcAddr mesa_device_lookup;
static PFN_vkQueuePresentKHR mesa_present;
static PFN_vkGetPhysicalDeviceProperties mesa_describe;

static void crash(void) {
    report("host: the Vulkan driver crashes");
    *(volatile char *)mmap(NULL, 1, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) = 0;
}

static void hang(void) {
    report("host: the Vulkan driver hangs");
    for (;;) pause();
}

static VkResult lose_device(void) { return VK_ERROR_DEVICE_LOST; }

static VkResult list_extensions(const char *layer, uint32_t *count, VkExtensionProperties *list) {
    VkResult result = MESA(NULL, vkEnumerateInstanceExtensionProperties)(layer, count, list);
    for (uint32_t i = 0; list && i < *count; i++)
        if (is(list[i].extensionName, X_SURFACE)) strcpy(list[i].extensionName, ANDROID_SURFACE);
    return result;
}

static VkResult create_instance(const VkInstanceCreateInfo *asked, void *allocator,
                                VkInstance *out) {
    report("host: Vulkan starts");
    VkInstanceCreateInfo info = *asked;
    const char *extensions[info.enabledExtensionCount + 1];
    for (uint32_t i = 0; i < info.enabledExtensionCount; i++) {
        const char *name = info.ppEnabledExtensionNames[i];
        extensions[i] = is(name, ANDROID_SURFACE) ? X_SURFACE : name;
    }
    info.ppEnabledExtensionNames = extensions;
    return MESA(NULL, vkCreateInstance)(&info, allocator, out);
}

// A phone without Vulkan still has its loader, which finds no device.
static VkResult list_no_devices(VkInstance instance, uint32_t *count) {
    *count = 0;
    return VK_SUCCESS;
}

static void describe_as_powervr(VkPhysicalDevice device, VkPhysicalDeviceProperties *properties) {
    mesa_describe(device, properties);
    strcpy(properties->deviceName, "PowerVR B-Series BXM-8-256");
}

static VkResult create_surface(VkInstance instance, AndroidSurfaceInfo *asked, void *allocator,
                               VkSurfaceKHR *out) {
    if (is(phone.vulkan, "no-surface")) return VK_ERROR_NATIVE_WINDOW_IN_USE_KHR;
    VkXcbSurfaceCreateInfoKHR info = {
        .sType = VK_STRUCTURE_TYPE_XCB_SURFACE_CREATE_INFO_KHR,
        .connection = x11(),
        .window = asked->window->id,
    };
    VkResult result = MESA(instance, vkCreateXcbSurfaceKHR)(instance, &info, allocator, out);
    if (result == VK_SUCCESS) connect_surface(asked->window, (uintptr_t)*out);
    return result;
}

static void destroy_surface(VkInstance instance, VkSurfaceKHR surface, void *allocator) {
    disconnect_surface((uintptr_t)surface);
    MESA(instance, vkDestroySurfaceKHR)(instance, surface, allocator);
}

static VkResult present(VkQueue queue, const VkPresentInfoKHR *info) {
    VkResult result = mesa_present(queue, info);
    count_frame("Vulkan");
    return result;
}

static void *device_lookup(VkDevice device, const char *name) {
    // Compiling shaders is where drivers most often fail, and it comes late in a launch.
    if (is(name, "vkCreateGraphicsPipelines") && is(phone.vulkan, "crashes")) return crash;
    if (is(name, "vkCreateGraphicsPipelines") && is(phone.vulkan, "hangs")) return hang;
    if (is(name, "vkQueueSubmit") && is(phone.vulkan, "lost")) return lose_device;
    void *function = mesa_device_lookup(device, name);
    if (!is(name, "vkQueuePresentKHR")) return function;
    mesa_present = function;
    return present;
}

static void *lookup(VkInstance instance, const char *name) {
    if (is(name, "vkEnumerateInstanceExtensionProperties")) return list_extensions;
    if (is(name, "vkCreateInstance")) return create_instance;
    if (is(name, "vkEnumeratePhysicalDevices") && is(phone.vulkan, "absent"))
        return list_no_devices;
    if (is(name, "vkCreateAndroidSurfaceKHR")) return create_surface;
    if (is(name, "vkDestroySurfaceKHR")) return destroy_surface;
    void *function = mesa_lookup(instance, name);
    if (is(name, "vkGetPhysicalDeviceProperties") && is(phone.vulkan, "powervr")) {
        mesa_describe = function;
        return describe_as_powervr;
    }
    if (!is(name, "vkGetDeviceProcAddr")) return function;
    mesa_device_lookup = function;
    return device_lookup;
}

void *vulkan_symbol(const char *name) {
    void *loader = dlopen("libvulkan.so.1", RTLD_NOW);
    if (!loader) fail("%s", dlerror());
    mesa_lookup = dlsym(loader, "vkGetInstanceProcAddr");
    return is(name, "vkGetInstanceProcAddr") ? lookup : NULL;
}
