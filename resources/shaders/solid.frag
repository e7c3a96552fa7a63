in vec4 color;
in vec3 sunColor;
in vec3 shadowCoord;
in vec2 tile;
flat in float pattern;
out vec4 fragColor;

void main() {
    // A triangle wave, steepened to one pixel, is a chequer with soft borders that fades where it would shimmer.
    vec2 wave = abs(fract(tile * 0.5 + 0.25) - 0.5) * 4.0 - 1.0;
    vec2 square = clamp(wave / (fwidth(tile) + 1e-5), -1.0, 1.0);
    float chequer = 1.0 + 0.03 * pattern * square.x * square.y;
    fragColor = vec4((color.rgb + sunColor * sunVisibility(shadowCoord)) * chequer, 1.0);
}
