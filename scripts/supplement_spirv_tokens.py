#!/usr/bin/env python3
"""Add to backend/spirv/recent_tokens.txt what newer SPIRV-Headers have and the oldest supported lack.

usage: scripts/supplement_spirv_tokens.py OLD_INCLUDE_FOLDER NEW_INCLUDE_FOLDER
"""

from __future__ import annotations

import sys
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).parent / "tables"))
import common_spirv  # noqa: E402

HEADING = """\
# The SPIR-V tokens that Debian 12's SPIRV-Headers (1.3.239) lack: kind, name, value, operand kinds.
# scripts/supplement_spirv_tokens.py adds rows from newer headers. A token that no headers have yet
# is added from its extension's specification.
"""
OUTSIDE_GLSL = ("INTEL", "ALTERA", "AMDX")


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    old, new = (list(common_spirv.core_tokens(Path(folder, "spirv", "unified1"))) for folder in sys.argv[1:])
    known = {(token.kind, token.name): len(token.operands) for token in old}
    rows = {(token.kind, token.name): token for token in common_spirv.supplement_tokens()}
    for token in new:
        if known.get((token.kind, token.name), -1) < len(token.operands) and not token.name.endswith(
            OUTSIDE_GLSL
        ):
            rows[token.kind, token.name] = token
    ordered = sorted(rows.values(), key=lambda token: (token.kind, token.value))
    Path(common_spirv.SUPPLEMENT).write_text(HEADING + "".join(f"{token.row()}\n" for token in ordered))


main()
