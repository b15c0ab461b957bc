"""--reflect-json against what spirv-cross reads back from the module, on seeded random resources."""

import json
import random

import harness

BASICS = ["float", "vec2", "vec3", "uvec4", "double", "dvec3", "mat2", "mat3x2", "mat2x4"]
DIMENSIONS = ["", "", "", "[3]", "[2][2]"]
OPAQUE = {
    "sampler2D": ("textures", "combined_image_sampler"),
    "textureCube": ("separate_images", "sampled_image"),
    "sampler": ("separate_samplers", "sampler"),
    "writeonly image3D": ("images", "storage_image"),
}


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


if __name__ == "__main__":
    harness.main()
