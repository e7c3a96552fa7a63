in vec3 corner;
in vec3 cornerNormal;
in vec2 cornerUv;
in vec4 cornerColor;
in vec2 cornerLook; // Gloss, and 1 if it shows the team's colour.
in vec4 weights;
in vec4 bindings;

uniform mat4 joints[MOST_JOINTS]; // To the world.
uniform vec4 team;

out vec4 color;
out vec3 normal;
out vec3 view;
out vec3 inShadowMap;
out vec2 uv;
out float gloss;

void main() {
    ivec4 bound = ivec4(bindings);
    mat4 skin = joints[bound.x] * weights.x + joints[bound.y] * weights.y + joints[bound.z] * weights.z +
                joints[bound.w] * weights.w;
    vec4 world = skin * vec4(corner, 1.0);
#ifdef DEPTH
    gl_Position = worldToShadow * world;
#else
    normal = normalize(mat3(skin) * cornerNormal);
    view = normalize(toEye(world.xyz));
    color = vec4(mix(cornerColor.rgb, team.rgb, cornerLook.y * team.a), 1.0);
    inShadowMap = shadowPlace(world.xyz + toSun * 0.05, normal);
    uv = cornerUv;
    gloss = cornerLook.x;
    gl_Position = worldToClip * world;
#endif
}
