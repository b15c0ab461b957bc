"""The language server, through its protocol."""

from harness import main
from server.diagnostics import *  # noqa: F403
from server.editors import *  # noqa: F403
from server.protocol import *  # noqa: F403
from server.queries import *  # noqa: F403
from server.renaming import *  # noqa: F403

main()
