in vec4 color;
flat in float pattern; // None, hatched, dotted, ruled, slanted or crossed.
out vec4 fragColor;

uniform float pixelRatio;

void main() {
    vec2 position = gl_FragCoord.xy / (10.0 * pixelRatio);
    vec4 off = abs(fract(vec4(position, (position.x - position.y) * 0.7, (position.x + position.y) * 0.7)) - 0.5);
    float stripe = clamp((off.z - 0.33) * 14.0, 0.05, 1.5);
    float fromLine = pattern == 2.0 ? max(off.x, off.y) - 0.1 : pattern == 3.0 ? off.y : pattern == 4.0 ? off.w : min(off.x, off.y);
    float fine = clamp(1.5 - fromLine * 9.0, 0.55, 1.0);
    fragColor = vec4(color.rgb, color.a * (pattern == 0.0 ? 1.0 : pattern == 1.0 ? stripe : fine));
}
