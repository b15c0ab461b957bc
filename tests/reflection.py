"""--reflect-json against what spirv-cross reads back from the module, on seeded random resources."""

import json
import random
import re

import harness

BASICS = ["float", "vec2", "vec3", "uvec4", "double", "dvec3", "mat2", "mat3x2", "mat2x4"]
DIMENSIONS = ["", "", "", "[3]", "[2][2]"]
OPAQUE = {
    "sampler2D": ("textures", "combined_image_sampler"),
    "textureCube": ("separate_images", "sampled_image"),
    "sampler": ("separate_samplers", "sampler"),
    "layout(rg16f) image3D": ("images", "storage_image"),
}
NO_DEVICE = 77
HEADER = """#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(local_size_x = 8, local_size_x_id = 1) in;
layout(constant_id = 0) const int N = 3;
const int TWICE = N * 2;
"""


def members(chance, types, prefix, orders=("",)):
    return "".join(
        f"{chance.choice(orders)} {chance.choice(types)} {prefix}{i}{chance.choice(DIMENSIONS)};"
        for i in range(chance.randint(1, 4))
    )


def random_shader(seed):
    chance = random.Random(seed)
    lines = ["#version 450", "#extension GL_EXT_scalar_block_layout : require"]
    lines.append(f"layout(local_size_x = {chance.randint(1, 64)}, local_size_z = 2) in;")
    lines.append(f"layout(constant_id = {chance.randint(0, 99)}) const int answer = {seed};")
    types = list(BASICS)
    for name in ("Inner", "Outer"):
        lines.append(f"struct {name} {{ {members(chance, types, 'field')} }};")
        types += [name] * 2
    orders = ("", "", "layout(row_major)", "layout(column_major)")
    for i, storage in enumerate(["uniform", "buffer", "buffer"]):
        packing = chance.choice(["std140", "std430", "scalar"])
        tail = "vec3 rest[];" if i == 2 else ""
        lines.append(f"layout({packing}, set = {chance.randint(0, 3)}) {storage} Block{i}")
        lines.append(f"{{ {members(chance, types, 'member', orders)} {tail} }} block{i};")
    lines.append(f"layout(push_constant) uniform Push {{ {members(chance, types, 'pushed', orders)} }} push;")
    lines += [f"uniform {name} opaque{i}[{i + 1}];" for i, name in enumerate(OPAQUE)]
    lines.append("void main() { block0.member0; block2.member0; opaque1; }")
    return "\n".join(lines)


def our_layout(owner):
    return [
        (m["name"], m["offset"], m.get("array_stride"), m.get("matrix_stride"), m.get("row_major", False))
        + (our_layout(m),)
        for m in owner.get("members", [])
    ]


def their_layout(types, name):
    return [
        (m["name"], m["offset"], m.get("array_stride"), m.get("matrix_stride"), m.get("row_major", False))
        + (their_layout(types, m["type"]),)
        for m in types.get(name, {}).get("members", [])
    ]


class ReflectionTest(harness.FolderTest):
    def reflect(self, seed):
        self.write("random.comp", random_shader(seed))
        self.sheen("-V", "--amb", "--reflect-json=ours.json", "random.comp")
        (stage,) = json.loads(self.read("ours.json"))["stages"]
        return stage, {resource["name"]: resource for resource in stage["resources"]}

    def test_marks_what_is_used(self):
        _, resources = self.reflect(0)
        used = {name for name, resource in resources.items() if resource["used"]}
        self.assertEqual(used, {"Block0", "Block2", "opaque1"})

    def declared(self, declarations, *flags):
        self.write("a.comp", HEADER + declarations + "\nvoid main() {}\n")
        self.sheen("-V", "--amb", "--reflect-json=a.json", *flags, "a.comp")
        return {
            resource["name"]: resource
            for resource in json.loads(self.read("a.json"))["stages"][0]["resources"]
        }

    def test_a_computed_size_counts_with_the_defaults(self):
        sizes = {
            "N": 3,
            "N * 2": 6,
            "TWICE + 1": 7,
            "N > 2 ? 5 : 9": 5,
            "ivec2(N, TWICE).y": 6,
            "uint(N) << 2": 12,
            "gl_WorkGroupSize.x * 2u": 16,
            "4 + N % -2": 3,
        }
        found = self.declared("".join(f"uniform sampler2D maps{i}[{size}];" for i, size in enumerate(sizes)))
        for i, count in enumerate(sizes.values()):
            maps = found[f"maps{i}"]
            self.assertEqual((maps["count"], maps["array"], maps["specializable"]), (count, [count], True))

    def test_a_computed_size_lays_out_its_block(self):
        declarations = "buffer B { float before[N * 2]; float after; };"
        block = self.declared(declarations)["B"]
        self.assertEqual((block["size"], [member["offset"] for member in block["members"]]), (28, [0, 24]))
        self.assertIn(b" 1 Offset 24", self.sheen("-V", "-H", "--amb", "a.comp").stdout)

    def test_hlsl_offsets_reach_into_structs(self):
        found = self.declared("struct S { float a; vec3 b; float c; }; uniform U { S s; };", "--hlsl-offsets")
        self.assertEqual([member["offset"] for member in found["U"]["members"][0]["members"]], [0, 4, 16])

    def test_a_range_of_push_constants_is_whole_words(self):
        for members, expected in {
            "uint8_t a;": (0, 4),
            "float a; float16_t b;": (0, 8),
            "layout(offset = 6) float16_t a; uint8_t b;": (4, 8),
        }.items():
            push = self.declared(f"layout(push_constant) uniform P {{ {members} }};")["P"]
            self.assertEqual((push["offset"], push["size"]), expected)

    def test_given_constants_change_counts_and_sizes_but_no_offset(self):
        declarations = """uniform sampler2D maps[TWICE + gl_WorkGroupSize.x];
            struct Tail { vec2 points[N]; }; buffer B { float before[N]; float after; };
            buffer C { Tail tail; };"""
        self.declared(declarations)
        module = self.read("comp.spv")
        found = self.declared(declarations, "--reflect-constant", "0=5", "--reflect-constant=1=2")
        self.assertEqual((found["maps"]["count"], found["maps"]["array"]), (12, [12]))
        self.assertEqual([(m["offset"], m["size"]) for m in found["B"]["members"]], [(0, 20), (12, 4)])
        self.assertEqual((found["B"]["size"], found["C"]["size"]), (20, 40))
        self.assertEqual(self.read("comp.spv"), module)
        refusal = self.sheen("-V", "--amb", "--reflect-constant", "0=0", "a.comp", status=2)
        self.assertIn(b"less than 1", refusal.stderr)

    def test_references_lead_to_their_blocks(self):
        self.declared("""#extension GL_EXT_buffer_reference : require
            layout(buffer_reference) buffer Node;
            layout(buffer_reference, buffer_reference_align = 4) buffer Weights { float weights[]; };
            layout(buffer_reference, std430) buffer Node { vec3 place; Node next; Weights weights; };
            layout(push_constant) uniform P { Node first; };""")
        node, weights = json.loads(self.read("a.json"))["stages"][0]["references"]
        self.assertEqual((node["name"], node["alignment"], node["size"]), ("Node", 16, 32))
        self.assertEqual([m["offset"] for m in node["members"]], [0, 16, 24])
        self.assertEqual((weights["alignment"], weights["members"][0]["array_stride"]), (4, 4))

    def test_a_binding_used_as_two_types_is_marked(self):
        self.write(
            "a.comp",
            HEADER + "layout(binding = 1) buffer B { float b; };"
            "layout(binding = 1) uniform U { float u; }; void main() { b = u; }",
        )
        self.sheen("-V", "--reflect-json=a.json", "a.comp")
        bindings = json.loads(self.read("a.json"))["layout"]["bindings"]
        self.assertEqual([(b["descriptor_type"], b["conflict"]) for b in bindings], [(6, True), (7, True)])

    def test_the_layout_satisfies_the_validation_layer(self):
        program = harness.BUILD / "tests/layout"
        for names in (["together.vert", "together.frag"], ["kernels.comp"]):
            shaders = [harness.ROOT / "test-shaders/engines" / name for name in names]
            done = self.run_program(program, *shaders, status=None) if program.exists() else None
            if not done or done.returncode == NO_DEVICE:
                self.skipTest("needs lavapipe and the validation layer")
            self.assertEqual((done.returncode, done.stdout), (0, b""))
            self.assertIn(b"layout", self.run_program(program, "--spoil", *shaders, status=1).stdout)

    @harness.needs("spirv-cross")
    def test_agrees_with_spirv_cross(self):
        for seed in range(25):
            with self.subTest(seed=seed):
                stage, ours = self.reflect(seed)
                theirs = json.loads(self.run_program("spirv-cross", "comp.spv", "--reflect").stdout)
                self.compare(stage, ours, theirs)

    def compare(self, stage, ours, theirs):
        sizes = [axis["size"] for axis in stage["workgroup"]]
        self.assertEqual(sizes, theirs["entryPoints"][0]["workgroup_size"])
        (constant,) = theirs["specialization_constants"]
        self.assertEqual(ours["answer"]["constant_id"], constant["id"])
        self.assertEqual(ours["answer"]["default"], constant["default_value"])

        (push,) = theirs["push_constants"]
        self.assertEqual(our_layout(ours["Push"]), their_layout(theirs["types"], push["type"]))
        for block in theirs["ubos"] + theirs["ssbos"]:
            mine = ours[block["name"]]
            self.assertEqual((mine["set"], mine["binding"]), (block["set"], block["binding"]))
            self.assertEqual(our_layout(mine), their_layout(theirs["types"], block["type"]))
        for group, kind in OPAQUE.values():
            (item,) = theirs[group]
            mine = ours[item["name"]]
            self.assertEqual(
                (mine["kind"], mine["set"], mine["binding"], [mine["count"]]),
                (kind, item["set"], item["binding"], item["array"]),
            )
            image = mine.get("image", {})
            self.assertEqual(image.get("format"), item.get("format"))
            self.assertEqual(image.get("dimension", ""), re.sub("^[a-z]+", "", item["type"]))


if __name__ == "__main__":
    harness.main()
