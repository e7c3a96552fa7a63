in vec3 localPosition;
in vec3 vertexNormal;
in vec4 vertexColor; // Blue first.
in vec4 row0;
in vec4 row1;
in vec4 row2;
in vec4 instanceColor;
in float instanceShading;
in float instanceCut;

out vec4 color;
out vec3 sunColor;
out vec3 world;
out vec3 shadowCoord;
out vec2 tile;
flat out float pattern;

const int Tiled = 1, Flat = 2, Glass = 3, Water = 4, Lava = 5;

void main() {
    vec4 local = vec4(localPosition, 1.0);
    world = vec3(dot(row0, local), dot(row1, local), dot(row2, local));
    gl_ClipDistance[0] = belowCut(world, instanceCut);
#ifdef DEPTH
    gl_Position = worldToShadow * vec4(world, 1.0);
#else
    // The cofactors turn a normal rightly under an uneven scale.
    vec3 normal = normalize(vertexNormal * mat3(cross(row1.xyz, row2.xyz), cross(row2.xyz, row0.xyz),
                                                cross(row0.xyz, row1.xyz)));
    vec3 view = normalize(toEye(world));
    int shading = int(instanceShading);
    vec4 paint = instanceColor * vertexColor.bgra;
    bool unlit = shading == Flat || shading >= Lava;

#ifdef SHADED
    color = vec4(unlit ? paint.rgb : paint.rgb * ambientLight(normal, view), 1.0);
    sunColor = unlit ? vec3(0.0) : paint.rgb * sunLight(normal);
    shadowCoord = shadowCoordinates(world, normal);

    // The chequer is laid out in metres from the instance's centre along its own axes, so it rides on a mover.
    vec3 metres = localPosition * sqrt(row0.xyz * row0.xyz + row1.xyz * row1.xyz + row2.xyz * row2.xyz);
    vec3 side = abs(vertexNormal);
    tile = side.y >= max(side.x, side.z) ? metres.xz : side.x > side.z ? metres.zy : metres.xy;
    pattern = shading == Tiled && max(side.x, max(side.y, side.z)) > 0.0 ? 1.0 : 0.0;
    gl_Position = worldToClip * vec4(world, 1.0);
#else
    float facing = dot(normal, view);
    vec3 facingNormal = facing < 0.0 ? -normal : normal;
    color = vec4(unlit ? paint.rgb : paint.rgb * (ambientLight(facingNormal, view) + sunLight(facingNormal)), paint.a);
    if (shading == Glass) {
        float grazing = 1.0 - abs(facing);
        color.a = min(color.a * (1.0 + 1.6 * grazing * grazing), 1.0);
    }
#ifdef LIQUID
    pattern = shading == Lava ? -1.0 : step(0.7, normal.y);
#else
    pattern = float(max(shading - Lava, 0));
#endif
    // A face that lies in a solid's face is drawn just in front of it.
    gl_Position = worldToClip * vec4(world + toEye(world) * 0.002, 1.0);
#endif
#endif
}
