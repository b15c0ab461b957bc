"""Hover, navigation, completion, symbols and decorations."""

from .session import HEAD, ServerTest

SHADER = (
    HEAD
    + """#include "lib/light.glsl"
#define TWICE(x) ((x) + (x))
const vec2 HALF = vec2(1.0) / vec2(2.0, 10.0);
layout(binding = 0) uniform Scene {
    float time; // In seconds.
    Light sun;
} scene;
layout(binding = 1) uniform sampler2D picture;
float shade(float level, int steps);
/**
 * Shades *a* <b>colour</b>.
 */
vec3 shade(vec3 colour, int steps) { return colour; }
float shade(float level, int steps) { return level; }
void main()
{
    float level = scene.time;
    level += TWICE(shade(level, 2));
#if 0
    level = shade(HALF.x, 1);
#endif
    vec3 tint = shade(scene.sun.colour, 1) * texture(picture, HALF).rgb * level;
    tint.x = 1.0;
}
"""
)


class Queries(ServerTest):
    def setUp(self):
        super().setUp()
        self.write("lib/light.glsl", "struct Light {\n    vec3 colour;\n};\n")

    def at(self, marked):
        self.assertEqual(SHADER.count(marked.replace("‸", "")), 1, marked)
        self.open("a.frag", SHADER.replace(marked.replace("‸", ""), marked))

    def test_hover(self):
        for marked, text in {
            "picture, ‸HALF": "const vec2 HALF = vec2(0.5, 0.1)",
            "scene.‸time": "uniform float time\n\noffset 0, size 4 (std140)\n\nIn seconds.",
            "sun.colour‸": "vec3 colour\n\noffset 0, size 12 (std140)",
            "} ‸scene": "layout(binding = 0, std140) uniform Scene scene\n\nsize 32 (std140)",
            "‸shade(scene": "vec3 shade(vec3 colour, int steps)\n\nShades *a* <b>colour</b>.",
            "(‸shade(level": "float shade(float level, int steps)",
            "‸texture(": "vec4 texture(sampler2D, vec2)",
            ".r‸gb": "vec3 rgb",
            "+= ‸TWICE": "#define TWICE(x) ((x) + (x))\n\nExpands to:\n\n((shade(level, 2)) + (shade(level, 2)))",
        }.items():
            self.at(marked)
            self.assertEqual(self.ask("hover")["contents"]["value"], text)

    def test_a_comment_stays_text_in_markdown(self):
        self.start({"textDocument": {"hover": {"contentFormat": ["markdown"]}}})
        self.at("‸shade(scene")
        self.assertIn("```\n\nShades \\*a\\* \\<b\\>", self.ask("hover")["contents"]["value"])

    def test_definition(self):
        for marked, places in {
            "(‸shade(level": ["a.frag:15:shade"],
            "‸shade(scene": ["a.frag:14:shade"],
            "shade(‸level, 2": ["a.frag:18:level"],
            "sun.‸colour": ["lib/light.glsl:2:colour"],
            "+ (‸x)": ["a.frag:3:x"],
            "lib/li‸ght": ["lib/light.glsl:1:"],
            "‸HALF.x": ["a.frag:4:HALF"],
            "‸texture(": [],
            "‸binding = 1": [],
        }.items():
            self.at(marked)
            self.assertEqual(self.places(self.ask("definition")), places, marked)
        self.at("(‸shade(level")
        self.assertEqual(self.places(self.ask("declaration")), ["a.frag:10:shade"])

    def test_references_and_highlights(self):
        self.write("b.vert", HEAD + '#include "lib/light.glsl"\nvoid main() { Light l; l.colour; }')
        self.at("sun.‸colour")
        uses = ["a.frag:23:colour", "b.vert:3:colour"]
        self.assertEqual(self.places(self.ask("references", context={"includeDeclaration": False})), uses)
        self.at("(‸shade(level")
        self.assertEqual(
            self.places(self.ask("references")), [f"a.frag:{line}:shade" for line in (10, 15, 19)]
        )
        self.at("float ‸level = ")
        kinds = [(item["range"]["start"]["line"] + 1, item["kind"]) for item in self.ask("documentHighlight")]
        self.assertEqual(kinds, [(18, 3), (19, 3), (19, 2), (23, 2)])

    def offers(self, name, text):
        self.open(name, text)
        return [item["label"] for item in self.ask("completion")["items"]]

    def test_completion(self):
        start = SHADER[: SHADER.index("    level +=")]
        for text, present, absent in [
            (
                start + "‸",
                "level scene shade TWICE Light vec3 if discard gl_FragCoord dFdx",
                "steps time break uniform gl_Position",
            ),
            (
                start + "level = max(sin(le‸",
                "level float true",
                "if const subgroupAdd float16_t texture2DLod",
            ),
            (start + "level = 1.0\n for (;;) { TWICE(scene.‸ \n", "time sun", "level"),
            (start + "scene.sun.colour.z‸", "x rgb zx length", "w xyzw zr"),
            (start + "float ‸", "", "level vec3"),
            (start + "// ‸", "", "level"),
            (start + "1.‸", "", "x level"),
            (
                HEAD + "#extension GL_KHR_shader_subgroup_arithmetic : enable\nint x = ‸",
                "subgroupAdd",
                "layout",
            ),
            (HEAD + "‸", "layout uniform struct sampler2D", "if sin attribute rayPayloadEXT"),
            ("#version 300 es\nvoid main() { ‸", "texture uvec2", "double gl_FragColor imageLoad"),
            (
                HEAD + "layout(binding = 0, ‸",
                "std140 early_fragment_tests rgba8 push_constant",
                "local_size_x scalar sin",
            ),
            (HEAD + "#ext‸", "extension define", "float"),
            (HEAD + "#extension GL_‸", "GL_EXT_scalar_block_layout", "GL_OES_texture_3D"),
            (HEAD + "#extension GL_EXT_x : ‸", "enable", "GL_EXT_scalar_block_layout"),
            (HEAD + "#define A\n#ifdef ‸", "A VULKAN", "float"),
            (HEAD + '#include "‸', "lib/", "light.glsl"),
            (HEAD + '#include "lib/l‸"', "light.glsl", "lib/"),
        ]:
            offers = self.offers("a.frag", text)
            self.assertEqual(set(present.split()) - set(offers), set(), text[-60:])
            self.assertEqual(set(absent.split()) & set(offers), set(), text[-60:])
            self.assertEqual(len(offers), len(set(offers)), text[-60:])

    def test_completion_in_a_header(self):
        self.write("a.comp", HEAD + 'int before;\n#include "lib/light.glsl"\nint after;\nvoid main() {}')
        offers = self.offers("lib/light.glsl", "void f() { ‸")
        self.assertEqual(
            {"before", "after", "gl_WorkGroupID", "discard"} & set(offers), {"before", "gl_WorkGroupID"}
        )

    def test_signature_help(self):
        start = SHADER[: SHADER.index("    level +=")]
        for text, label, parameter in [
            ("shade(level, ‸", "float shade(float level, int steps)", "int steps"),
            ("shade(vec3(1, 2, 3), (1 + ‸", "vec3 shade(vec3 colour, int steps)", "int steps"),
            ("texture(picture, ‸", "vec4 texture(sampler2D, vec2)", "vec2"),
            ("shade(TWICE(‸", "#define TWICE(x) ((x) + (x))", "x"),
            ("Light(‸", "Light(vec3 colour)", "vec3 colour"),
            ("vec3(1.0, 2.‸", "vec3(float x, float y, float z)", "float y"),
        ]:
            self.open("a.frag", start + text)
            answer = self.ask("signatureHelp")
            signature = answer["signatures"][answer["activeSignature"]]
            self.assertEqual(
                (signature["label"], signature["parameters"][answer["activeParameter"]]["label"]),
                (label, parameter),
            )
        self.open("a.frag", start + "shade(level, 1)‸")
        self.assertIsNone(self.ask("signatureHelp"))

    def test_symbols(self):
        self.at("‸void main")
        symbols = self.ask("documentSymbol")
        self.assertEqual(
            " ".join(item["name"] for item in symbols),
            "TWICE HALF Scene scene picture shade shade shade main",
        )
        self.assertEqual(
            [self.quote(item["range"]) for item in symbols[2]["children"]], ["float time;", "Light sun;"]
        )
        self.assertEqual(
            self.quote(symbols[7]["range"]), "float shade(float level, int steps) { return level; }"
        )
        self.assertEqual(self.quote(symbols[0]["range"]), "#define TWICE(x) ((x) + (x))")
        found = self.client.request("workspace/symbol", {"query": "lght"})
        self.assertEqual(self.places(item["location"] for item in found), ["lib/light.glsl:1:Light"])

    def test_folds(self):
        self.at("‸void main")
        folds = sorted((item["startLine"] + 1, item["endLine"] + 1) for item in self.ask("foldingRange"))
        self.assertEqual(folds, [(5, 7), (11, 13), (17, 24), (20, 21)])

    def test_semantic_tokens(self):
        types = self.start()["semanticTokensProvider"]["legend"]["tokenTypes"]
        self.at("‸void main")
        data = self.ask(
            "semanticTokens/range",
            range={"start": {"line": 18, "character": 0}, "end": {"line": 21, "character": 0}},
        )["data"]
        line, column, tokens = 0, 0, []
        for down, right, length, kind, _ in zip(*[iter(data)] * 5, strict=True):
            line, column = line + down, right + column * (not down)
            tokens.append(f"{SHADER.splitlines()[line][column : column + length].strip()}:{types[kind]}")
        self.assertEqual(
            tokens,
            [
                "level:variable",
                "TWICE:macro",
                "shade:function",
                "level:variable",
                "level = shade(HALF.x, 1);:comment",
            ],
        )

    def test_inactive_regions(self):
        self.start({"textDocument": {"inactiveRegionsCapabilities": {"inactiveRegions": True}}})
        self.open("a.frag", HEAD + "#if 0\na\n#if 1\n#endif\n  #elif 1\n#else\nb\n#endif\nvoid main() {}")
        self.diagnostics()
        self.assertEqual(
            list(map(self.quote, self.client.heard[0]["params"]["regions"])), ["a\n#if 1\n#endif", "b"]
        )

    def test_inlay_hints(self):
        self.at("‸void main")
        hints = self.ask(
            "inlayHint", range={"start": {"line": 0, "character": 0}, "end": {"line": 99, "character": 0}}
        )
        self.assertEqual(
            sorted((item["position"]["line"] + 1, item["label"]) for item in hints),
            [(6, "offset 0"), (7, "offset 16"), (8, "size 32"), (23, "steps:")],
        )
