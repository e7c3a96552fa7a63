in vec4 color;
in vec3 normal;
in vec3 view;
in vec3 shadowCoord;
in vec2 uv;
in float gloss;
out vec4 fragColor;

uniform sampler2D paint;
uniform vec4 glow;
uniform float opacity;

void main() {
    vec4 base = color * texture(paint, uv);
    if (base.a < 0.3) {
        discard;
    }
    vec3 n = normalize(dot(normal, view) < -0.25 ? -normal : normal);
    float sun = sunVisibility(shadowCoord);
    float specular = pow(max(dot(n, normalize(view + toSun)), 0.0), 10.0 + 50.0 * gloss) * (0.06 + 0.5 * gloss) * sun;
    float edge = 1.0 - max(dot(n, view), 0.0);
    vec3 lit = base.rgb * (ambientLight(n, view) + sunLight(n) * sun) + specular +
               vec3(0.10, 0.12, 0.15) * edge * edge * edge;
    fragColor = vec4(mix(lit, glow.rgb, glow.a), opacity);
}
