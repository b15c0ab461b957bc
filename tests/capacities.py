"""Shaders too long to keep as files, in which a small text asks for a great deal of work."""

from harness import FolderTest, main

MEMBERS = range(8000)
WIDE = "struct Wide {" + "".join(f"float m{i};" for i in MEMBERS) + "};\n"


class Capacities(FolderTest):
    def compile(self, top, body, status):
        self.write(
            "a.frag", f"#version 460\nlayout(location = 0) out float o;\n{top}void main() {{{body}}}\n"
        )
        done = self.sheen("-V", "-H", "a.frag", status=status)
        return done.stdout + done.stderr

    def test_signatures_that_spell_out_a_wide_struct(self):
        functions = "".join(f"void f{i}(Wide wide) {{}}\n" for i in range(3000))
        self.assertIn(b"bytes in the signatures", self.compile(WIDE + functions, "", 2))

    def test_precise_members_of_a_struct_that_is_often_assigned(self):
        body = "Wide a, b; precise float sum = 0.0;" + "a = b;" * 3000
        body += "".join(f"sum += a.m{i};" for i in MEMBERS)
        self.assertIn(b"steps in finding what precise", self.compile(WIDE, body, 2))

    def test_comparisons_stop_at_the_last_id(self):
        body = "Wide a, b;" + "o += float(a == b);" * 20000
        self.assertIn(b"ids in a SPIR-V module", self.compile(WIDE, body, 2))

    def test_a_late_member_of_a_wide_constant(self):
        constant = "const Wide wide = Wide(" + ",".join(f"{i}.0" for i in MEMBERS) + ");\n"
        bits_of_4096 = str(0x45800000).encode()
        self.assertIn(b"Constant " + bits_of_4096, self.compile(WIDE + constant, "o = wide.m4096;", 0))

    def test_comments_that_a_line_continuation_does_not_extend(self):
        self.write("a.vert", "#version 110\n" + "// cut \\\n" * 50000 + "#error reached\n")
        self.assertIn(b"0:50002: '#error' : reached", self.sheen("a.vert", status=2).stdout)

    def test_numbers_that_run_into_each_other(self):
        self.compile("#define UNUSED " + "1f" * 100000 + "\n", "", 0)


if __name__ == "__main__":
    main()
