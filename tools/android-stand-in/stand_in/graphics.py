"""The graphics that a phone may have, as settings for Mesa and the host."""

from pathlib import Path

from .abi import Abi
from .places import CACHE

# What its Vulkan driver does, and the newest OpenGL ES that it has.
KINDS = {
    "both": ("works", "3.0"),
    "vulkan": ("works", "2.0"),
    "gl": ("absent", "3.0"),
    "gl-new": ("absent", "3.2"),
    "none": ("absent", "2.0"),
    "vulkan-old": ("old", "3.0"),
    "vulkan-powervr": ("powervr", "3.2"),
    "vulkan-hangs": ("hangs", "3.0"),
    "vulkan-no-surface": ("no-surface", "3.0"),
    "vulkan-crashes": ("crashes", "3.0"),
    "vulkan-lost": ("lost", "3.0"),
}
# Mesa offers these, and wgpu would use them, but OpenGL ES 3.0 does not promise them.
OPTIONAL_EXTENSIONS = (
    "GL_EXT_blend_func_extended",
    "GL_EXT_buffer_storage",
    "GL_EXT_clip_cull_distance",
    "GL_EXT_color_buffer_float",
    "GL_EXT_color_buffer_half_float",
    "GL_EXT_depth_clamp",
    "GL_EXT_draw_buffers_indexed",
    "GL_EXT_texture_border_clamp",
    "GL_EXT_texture_filter_anisotropic",
    "GL_OES_texture_float_linear",
)


def environment(kind: str, abi: Abi, root: Path) -> dict[str, str]:
    vulkan, gles = KINDS[kind]
    lacking = () if gles == "3.2" else OPTIONAL_EXTENSIONS
    # Debian has an entry for each port, named after its processor.
    entries = (root / "usr/share/vulkan/icd.d").glob("lvp_icd*.json")
    return {
        "PHONE_VULKAN": vulkan,
        "VK_ICD_FILENAMES": ":".join(map(str, entries)),
        "LIBGL_ALWAYS_SOFTWARE": "1",
        "LIBGL_DRIVERS_PATH": str(root / "usr/lib" / abi.triplet / "dri"),
        "MESA_SHADER_CACHE_DIR": str(CACHE / "shaders"),
        "MESA_GLES_VERSION_OVERRIDE": gles,
        "MESA_EXTENSION_OVERRIDE": " ".join(f"-{name}" for name in lacking),
    }
