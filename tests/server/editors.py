"""Real editors, without a display, set up by the files of editors/."""

import os
import shutil
import subprocess
import unittest

from harness import BUILD, ROOT, needs

from .session import HEAD, ServerTest


def succeeds(*command):
    return shutil.which(command[0]) and subprocess.run(command, capture_output=True).returncode == 0


HAS_EGLOT = succeeds("emacs", "--batch", "-l", "eglot")
HAS_NEOVIM = succeeds("nvim", "--headless", "--clean", "+exec (1 - has('nvim-0.11')) . 'cquit'")


class Editors(ServerTest):
    def setUp(self):
        super().setUp()
        self.write("sheen_flags.txt", "glslc -Ilib")
        self.write("lib/light.glsl", "float light(float x) { return x; }\n")
        self.write("a é.frag", HEAD + '#include "light.glsl"\nvoid main() { /* 😀 */ ligth(1.0); }\n')
        homes = {
            f"XDG_{kind}_HOME": str(self.folder / ".home") for kind in ("CONFIG", "STATE", "CACHE", "DATA")
        }
        self.environment = {
            **os.environ,
            **homes,
            "PATH": f"{BUILD}:{os.environ['PATH']}",
            "LC_ALL": "C.UTF-8",
        }

    def assert_was_edited(self):
        self.assertIn("/* 😀 */ shine(1.0);", self.read("a é.frag").decode())
        self.assertEqual(self.read("lib/light.glsl"), b"float shine(float x) { return x; }\n")

    @unittest.skipUnless(HAS_NEOVIM, "needs Neovim 0.11")
    def test_neovim(self):
        set_up, script = ROOT / "editors/neovim/sheen.lua", ROOT / "tests/server/neovim.lua"
        self.run_program("nvim", "--headless", "-n", "-u", set_up, "-l", script, env=self.environment)
        self.assert_was_edited()

    @unittest.skipUnless(HAS_EGLOT, "needs Emacs with Eglot")
    def test_emacs(self):
        set_up, script = ROOT / "editors/emacs/sheen.el", ROOT / "tests/server/emacs.el"
        self.run_program("git", "init", "-q")
        self.run_program("emacs", "--batch", "-l", set_up, "-l", script, env=self.environment)
        self.assert_was_edited()

    @needs("hx")
    def test_helix_finds_the_server(self):
        self.write(".home/helix/languages.toml", (ROOT / "editors/helix/languages.toml").read_bytes())
        self.assertIn(
            str(BUILD / "sheen-lsp").encode(),
            self.run_program("hx", "--health", "glsl", env=self.environment).stdout,
        )
