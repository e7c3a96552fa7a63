in vec3 localPosition;
in vec3 vertexNormal;
in vec2 vertexUv;
in vec4 vertexColor;
in vec2 vertexMaterial; // Gloss, and 1 if it shows the team's colour.
in vec4 weights;
in vec4 jointIndices;

uniform mat4 joints[MAX_JOINTS]; // To the world.
uniform vec4 team;
uniform float cut;

out vec4 color;
out vec3 normal;
out vec3 view;
out vec3 shadowCoord;
out vec2 uv;
out float gloss;
flat out float handedness; // Below 0 where a mirroring joint reverses the winding.

void main() {
    ivec4 joint = ivec4(jointIndices);
    mat4 skin = joints[joint.x] * weights.x + joints[joint.y] * weights.y + joints[joint.z] * weights.z +
                joints[joint.w] * weights.w;
    vec4 world = skin * vec4(localPosition, 1.0);
    color = vec4(mix(vertexColor.rgb, team.rgb, vertexMaterial.y * team.a), vertexColor.a);
    uv = vertexUv;
    gl_ClipDistance[0] = belowCut(world.xyz, cut);
#ifdef DEPTH
    gl_Position = worldToShadow * world;
#else
    normal = normalize(mat3(skin) * vertexNormal);
    view = normalize(toEye(world.xyz));
    handedness = sign(determinant(mat3(skin)));
    shadowCoord = shadowCoordinates(world.xyz + toSun * 0.05, normal);
    gloss = vertexMaterial.x;
    gl_Position = worldToClip * world;
#endif
}
