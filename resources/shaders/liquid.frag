in vec4 color;
in vec3 world;
flat in float pattern; // 1 on top of water, 0 on its sides, -1 for lava.
out vec4 fragColor;

// Much like a sine of whole turns, and far cheaper without a graphics card.
vec2 wave(vec2 turns) {
    vec2 slope = abs(fract(turns) - 0.5) * 2.0;
    return slope * slope * (6.0 - 4.0 * slope) - 1.0;
}

void main() {
    float lava = max(-pattern, 0.0);
    float top = max(pattern, 0.0);
    float t = seconds * (1.0 - 0.7 * lava);
    vec2 p = world.xz + world.y * 0.7;
    vec2 broad = wave(vec2(p.x * 0.23 + p.y * 0.11 + t * 0.11, p.y * 0.27 - p.x * 0.09 - t * 0.09));
    vec2 fine = wave(vec2(p.x * 0.52 - p.y * 0.31 - t * 0.17, p.y * 0.61 + p.x * 0.24 + t * 0.21) + broad.yx * 0.21);
    float height = 0.35 * (fine.x + fine.y) + 0.15 * (broad.x + broad.y);
    float crest = max(1.0 - abs(height - 0.25) * 4.5, 0.0);
    crest *= crest;

    vec4 water = color + top * (vec4(0.03, 0.04, 0.04, 0.02) * height + vec4(0.13, 0.12, 0.08, 0.06) * crest);
    water.a *= 0.8 + 0.3 * top;
    vec4 molten = vec4(color.rgb * (0.8 + 0.25 * height) + vec3(0.3, 0.42, 0.08) * crest, color.a);
    fragColor = mix(water, molten, lava);
}
