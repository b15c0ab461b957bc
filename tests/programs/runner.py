"""Makes the program of a seed, compiles it, and has its module validated."""

import shlex
import subprocess
from dataclasses import dataclass

from .declarations import declare_globals
from .program import Program
from .statements import entry_point, function
from .variables import private

SECONDS_ALLOWED = 60


@dataclass(frozen=True)
class Shader:
    name: str
    text: str
    arguments: list[str]
    environment: str  # spirv-val's
    layout_flags: list[str]


def generate(seed):
    program = Program(seed)
    declare_globals(program)
    for _ in program.some(0, 3):
        program.lines += function(program)
    if program.maybe():
        private(program)  # whose initializer may call those functions
    version, *lines = program.lines + entry_point(program)
    arguments = ["--target-env", program.target, *program.flags]
    environment = "opengl4.5" if program.target == "opengl" else program.target
    if program.target == "vulkan1.1" and program.maybe(0.3):
        arguments, environment = [*arguments, "--target-env", "spirv1.4"], "vulkan1.1spv1.4"
    flags = sorted(program.layout_flags)
    # The first comment is a directive of scripts/regress.
    heading = [
        version,
        f"// sheen: {shlex.join(arguments)}",
        f"// spirv-val {shlex.join(['--target-env', environment, *flags])}",
    ]
    return Shader(
        f"{seed}.{program.stage.suffix}", "\n".join([*heading, *lines, ""]), arguments, environment, flags
    )


def check(shader, compiler, validator, folder, optimization):
    """What is wrong: "" for nothing, and None if the validator cannot tell."""
    source, module = folder / shader.name, folder / f"{shader.name}.spv"
    source.write_text(shader.text)
    command = [compiler, *shader.arguments, optimization, "--quiet", "-o", module.name, source.name]
    try:
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=SECONDS_ALLOWED)
        if done.returncode:
            errors = [line for line in done.stderr.splitlines() if line.startswith("ERROR")]
            return f"exit {done.returncode}: {errors[0] if errors else done.stderr}"
        return validator.objection(module.read_bytes(), shader.environment, shader.layout_flags)
    except subprocess.TimeoutExpired:
        return "timed out"
    finally:
        source.unlink()
        module.unlink(missing_ok=True)
