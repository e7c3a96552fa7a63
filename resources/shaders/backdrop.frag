// The origin and direction are in the grid's own axes, in which it is the plane y = 0.
in vec3 origin;
in vec3 direction;
in float upwards;
out vec4 pixel;

uniform vec4 sky;
uniform vec4 horizon;
uniform vec4 gridColor;
uniform vec4 firstAxisColor;
uniform vec4 secondAxisColor;
uniform vec4 gridLayout; // Its middle, the size of a fine cell, and the distance at which it has faded.
uniform float fineShare;

float lines(vec2 cells, vec2 perPixel) {
    vec2 cover = clamp(1.0 - abs(fract(cells + 0.5) - 0.5) / perPixel, 0.0, 1.0) * clamp(1.0 - 4.0 * perPixel, 0.0, 1.0);
    return max(cover.x, cover.y);
}

void main() {
    vec3 shade = mix(horizon.rgb, sky.rgb, clamp(0.42 + 0.5 * upwards, 0.0, 1.0));

    float reach = clamp(-origin.y / (direction.y + 1e-12), -1e5, 1e5);
    vec2 place = origin.xz + direction.xz * reach;
    vec2 perPixel = fwidth(place) + 1e-9;
    vec2 fromMiddle = (place - gridLayout.xy) / gridLayout.w;
    float seen = max(1.0 - dot(fromMiddle, fromMiddle), 0.0) * max(step(0.0, reach), 1.0 - eye.w) * gridColor.a;
    seen *= seen;

    vec2 cells = place / gridLayout.z;
    vec2 cellsPerPixel = perPixel / gridLayout.z;
    float cover = max(0.2 * fineShare * lines(cells, cellsPerPixel),
                      (0.2 + 0.16 * fineShare) * lines(cells * 0.1, cellsPerPixel * 0.1));
    vec2 axis = clamp(1.2 - abs(place) / perPixel, 0.0, 1.0) * 0.6 * seen;
    shade = mix(shade, gridColor.rgb, cover * seen);
    pixel = vec4(mix(mix(shade, firstAxisColor.rgb, axis.y), secondAxisColor.rgb, axis.x), 1.0);
}
