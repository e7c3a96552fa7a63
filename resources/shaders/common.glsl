// Goes before every shader. Colours stay in sRGB throughout, and the lights are chosen for that.

uniform mat4 worldToClip;
uniform mat4 worldToShadow;
uniform vec4 eye; // A point, or with w = 0 the direction to an orthographic camera.
uniform vec3 toSun;
uniform float shadowTexel; // Metres.
uniform float seconds;
uniform float cutHeight;

// Negative for what the cutaway removes. `cut` is 1 for a thing that it applies to.
float belowCut(vec3 point, float cut) {
    return cut > 0.0 ? cutHeight - point.y : 1.0;
}

vec3 toEye(vec3 point) {
    return eye.xyz - point * eye.w;
}

// Sky above, ground below, and a lamp on the camera so that no side is ever too dark to read.
vec3 ambientLight(vec3 normal, vec3 view) {
    vec3 hemisphere = mix(vec3(0.40, 0.39, 0.42), vec3(0.60, 0.64, 0.72), 0.5 + 0.5 * normal.y);
    return hemisphere + 0.17 * max(dot(normal, view), 0.0);
}

vec3 sunLight(vec3 normal) {
    return vec3(0.44, 0.39, 0.30) * max(dot(normal, toSun), 0.0);
}

// Looking a little off the surface keeps it from shading itself. A sheet is lit from either side, whichever way its
// normal points, so the offset is to the sun's side.
vec3 shadowCoordinates(vec3 point, vec3 normal) {
    vec3 offsetPoint = point + (faceforward(normal, -toSun, normal) * 1.3 + toSun * 0.8) * shadowTexel;
    return (worldToShadow * vec4(offsetPoint, 1.0)).xyz * 0.5 + 0.5;
}

#if defined(FRAGMENT) && defined(SHADED)
uniform sampler2DShadow shadowMap;
uniform float shadowStrength;
uniform float shadowFade;

// Shadows fade out towards the edge of their map, unless it covers the whole level.
float sunVisibility(vec3 position) {
    vec2 fromCentre = position.xy - 0.5;
    float fade = clamp(2.5 - 10.0 * shadowFade * dot(fromCentre, fromCentre), 0.0, 1.0) * step(position.z, 1.0);
    return 1.0 - shadowStrength * fade * (1.0 - textureLod(shadowMap, position, 0.0));
}
#endif
