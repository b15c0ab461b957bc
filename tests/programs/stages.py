"""What each stage declares, has built in, and can do."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Stage:
    suffix: str
    weight: int = 1
    target: str = "opengl"  # the first that has it
    extension: str = ""
    layout: str = ""
    inputs: str | None = None  # what follows an input's name in its declaration, if it has inputs
    outputs: str | None = None
    output_index: str = ""  # and in its uses
    storages: tuple[str, ...] = ()  # of its own, for one variable each
    builtins: dict[str, str] = field(default_factory=dict)  # to "TYPE" or "out TYPE"
    statements: tuple[str, ...] = ()
    exits: tuple[str, ...] = ()
    spare_extensions: tuple[str, ...] = ()  # that add members to its built-in blocks


POSITION = {"gl_Position": "out vec4", "gl_PointSize": "out float", "gl_ClipDistance[1]": "out float"}
VERTICES = {"gl_in[{index3}].gl_Position": "vec4", "gl_in[0].gl_PointSize": "float"}
VIEWS = (
    "GL_NV_stereo_view_rendering",
    "GL_NVX_multiview_per_view_attributes",
    "GL_NV_viewport_array2",
    "GL_EXT_fragment_shading_rate",
)
WORKGROUP = {
    "layout": "layout(local_size_x = 4) in;",
    "builtins": {"gl_LocalInvocationID": "uvec3", "gl_WorkGroupSize": "uvec3"},
    "statements": ("barrier()", "memoryBarrierShared()"),
    "spare_extensions": VIEWS,
}
MESH = {"target": "vulkan1.2", "extension": "GL_EXT_mesh_shader"}
RAYS = {"target": "vulkan1.2", "extension": "GL_EXT_ray_tracing"}
HIT = {"gl_ObjectToWorldEXT": "mat4x3", "gl_WorldToObject3x4EXT": "mat3x4", "gl_RayTmaxEXT": "float"}
TRACE = "traceRayEXT({accelerationStructureEXT}, 1u, {uint}, 0u, 0u, 0u, {vec3}, 0.0, {vec3}, {float}, 0)"

STAGES = [
    Stage("comp", 10, storages=("shared", "shared"), **WORKGROUP),
    Stage("vert", 2, inputs="", outputs="", builtins=POSITION, spare_extensions=VIEWS),
    Stage(
        "frag",
        4,
        inputs="",
        outputs="",
        builtins={"gl_FragCoord": "vec4", "gl_HelperInvocation": "bool", "gl_FragDepth": "out float"},
        exits=("discard", "terminateInvocation"),
        extension="GL_EXT_terminate_invocation",
    ),
    Stage(
        "geom",
        layout="layout(triangles) in; layout(points, max_vertices = 2) out;",
        inputs="[]",
        outputs="",
        builtins=POSITION | VERTICES,
        statements=("EmitVertex()", "EndPrimitive()"),
        spare_extensions=VIEWS,
    ),
    Stage(
        "tesc",
        layout="layout(vertices = 3) out;",
        inputs="[]",
        outputs="[]",
        output_index="[gl_InvocationID]",
        builtins=VERTICES | {"gl_out[gl_InvocationID].gl_Position": "out vec4"},
        spare_extensions=VIEWS,
    ),
    Stage(
        "tese",
        layout="layout(triangles) in;",
        inputs="[]",
        outputs="",
        builtins=POSITION | VERTICES,
        spare_extensions=VIEWS,
    ),
    Stage(
        "task",
        storages=("shared", "taskPayloadSharedEXT"),
        exits=("EmitMeshTasksEXT({uint}, 1u, 1u)",),
        **MESH | WORKGROUP,
    ),
    Stage(
        "mesh",
        outputs="[]",
        output_index="[{index3}]",
        storages=("shared", "taskPayloadSharedEXT"),
        **MESH
        | WORKGROUP
        | {
            "layout": WORKGROUP["layout"] + " layout(points, max_vertices = 3, max_primitives = 3) out;",
            "builtins": {
                "gl_MeshVerticesEXT[{index3}].gl_Position": "out vec4",
                "gl_MeshPrimitivesEXT[{index3}].gl_CullPrimitiveEXT": "out bool",
            },
        },
    ),
    Stage(
        "rgen",
        storages=("rayPayloadEXT", "callableDataEXT"),
        statements=(TRACE, "executeCallableEXT({uint}, 0)"),
        **RAYS,
    ),
    Stage("rchit", storages=("rayPayloadInEXT", "hitAttributeEXT"), builtins=HIT, **RAYS),
    Stage(
        "rahit",
        storages=("rayPayloadInEXT", "hitAttributeEXT"),
        builtins=HIT,
        exits=("ignoreIntersectionEXT", "terminateRayEXT"),
        **RAYS,
    ),
    Stage(
        "rint",
        storages=("hitAttributeEXT",),
        builtins=HIT,
        statements=("reportIntersectionEXT({float}, {uint})",),
        **RAYS,
    ),
    Stage("rcall", storages=("callableDataInEXT",), **RAYS),
]
