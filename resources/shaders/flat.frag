// Every flat shape is a rounded box: a line, a dot, a ring, a plate, a soft shadow.
in vec2 place;
in vec2 uv;
in vec4 color;
flat in vec2 halfSize;
flat in vec3 edge; // The radius of its corners, half the width of its rim if it is hollow, and its softness.
out vec4 pixel;

#ifdef LETTERED
uniform sampler2D letters; // Red is the letters, and green is those with their outline.
uniform vec4 outlineColor;
#endif

void main() {
    vec2 beyond = abs(place) - halfSize + edge.x;
    float outside = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - edge.x;
    outside = edge.y > 0.0 ? abs(outside + edge.y) - edge.y : outside;
    pixel = vec4(color.rgb, color.a * smoothstep(0.0, 1.0, 0.5 - outside / edge.z));
#ifdef LETTERED
    vec2 ink = textureLod(letters, uv, 0.0).rg;
    if (uv.x >= 0.0) {
        pixel = vec4(mix(outlineColor.rgb, color.rgb, min(ink.r / max(ink.g, 0.004), 1.0)), color.a * ink.g);
    }
#endif
}
