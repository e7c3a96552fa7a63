// Every flat shape is a rounded box: a line, a dot, a ring, a plate, a soft shadow.
in vec2 position;
in vec2 uv;
in vec4 color;
flat in vec2 halfSize;
flat in vec3 edge; // The radius of its corners, half the width of its rim if it is hollow, and its softness.
out vec4 fragColor;

#ifdef TEXTURED
uniform sampler2D glyphs; // Red is the glyphs, and green is those with their outline.
uniform vec4 outlineColor;
#endif

void main() {
    vec2 overshoot = abs(position) - halfSize + edge.x;
    float outside = length(max(overshoot, 0.0)) + min(max(overshoot.x, overshoot.y), 0.0) - edge.x;
    outside = edge.y > 0.0 ? abs(outside + edge.y) - edge.y : outside;
    fragColor = vec4(color.rgb, color.a * smoothstep(0.0, 1.0, 0.5 - outside / edge.z));
#ifdef TEXTURED
    vec2 coverage = textureLod(glyphs, uv, 0.0).rg;
    if (uv.x >= 0.0) {
        float fill = min(coverage.r / max(coverage.g, 0.004), 1.0);
        fragColor = vec4(mix(outlineColor.rgb, color.rgb, fill), color.a * coverage.g);
    }
#endif
}
