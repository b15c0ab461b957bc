"""--no-link: spirv-link joins the modules of separate units into one that runs."""

import harness

DECLARATIONS = "#version 450\nuint twice(uint x);\nuint twice(uint x, uint y);\nvoid bump(inout uint x);\n"
LIBRARY = """
uint twice(uint x) { return 2u * x; }
uint twice(uint x, uint y) { return twice(x + y); }
void bump(inout uint x) { x++; }
"""
PROGRAM = """
layout(binding = 0) buffer Results { uint results[]; };
void main() { uint n = twice(3u); bump(n); results[0] = n; results[1] = twice(n, 1u); }
"""
NO_DEVICE = 77


@harness.needs("spirv-link", "spirv-val")
class Linking(harness.FolderTest):
    def link(self, *flags):
        for name, text in {"library": LIBRARY, "program": PROGRAM}.items():
            self.write(f"{name}.comp", DECLARATIONS + text)
            self.sheen("-V", "--no-link", *flags, f"{name}.comp", "-o", f"{name}.spv")
            self.run_program("spirv-val", f"{name}.spv")
        self.run_program(
            "spirv-link", "--target-env", "spv1.0", "program.spv", "library.spv", "-o", "whole.spv"
        )
        self.run_program("spirv-val", "--target-env", "vulkan1.0", "whole.spv")

    def test_the_whole_is_valid(self):
        for flags in ([], ["-O"], ["-g"], ["-g0"]):
            with self.subTest(flags):
                self.link(*flags)

    def test_the_whole_computes(self):
        self.link()
        host = harness.BUILD / "tests/host"
        done = self.run_program(host, "whole.spv", status=None) if host.exists() else None
        if not done or done.returncode == NO_DEVICE:
            self.skipTest("needs lavapipe")
        self.assertEqual([int(word, 16) for word in done.stdout.split()[:2]], [7, 16])

    def test_main_needs_an_import(self):
        self.write("alone.comp", "#version 450\nvoid other();\nvoid other() {}\nvoid main() { other(); }\n")
        self.assertIn(b"cannot be exported", self.sheen("-V", "--no-link", "alone.comp", status=2).stderr)


if __name__ == "__main__":
    harness.main()
