"""The installed spirv-val, which may be too old to judge a module."""

import re
import shutil
import subprocess

# Older releases reject the extensions and rules that came after them.
CURRENT_YEAR = 2026
# They also refuse a bool among the uniforms of OpenGL.
LIFTED_RULE = b"If OpTypeBool is stored in conjunction with OpVariable"


class Validator:
    def __init__(self) -> None:
        self.program = shutil.which("spirv-val")
        self.is_current = False
        if self.program:
            version = subprocess.run([self.program, "--version"], capture_output=True, text=True).stdout
            year = re.search(r"(\d{4})\.\d", version)
            self.is_current = bool(year and int(year[1]) >= CURRENT_YEAR)

    def objection(self, module: bytes, environment: str, flags: list[str]) -> str | None:
        """What is wrong with a module: "" for nothing, and None if this validator cannot tell."""
        if not self.program:
            return None
        command = [self.program, *flags, "--target-env", environment, "-"]
        done = subprocess.run(command, input=module, capture_output=True)
        if done.returncode == 0:
            return ""
        is_too_new = b"SPV_" in module or environment == "vulkan1.4" or LIFTED_RULE in done.stderr
        if is_too_new and not self.is_current:
            return None
        return f"spirv-val: {done.stderr.decode(errors='replace').strip()}"
