in vec4 color;
in vec3 normal;
in vec3 view;
in vec3 shadowCoord;
in vec2 uv;
in float gloss;
flat in float handedness;
out vec4 fragColor;

uniform sampler2D paint;
uniform vec4 glow;
uniform float opacity;
uniform float alphaCutoff;
uniform float blended;
uniform float doubleSided;

const float solidAlpha = 0.98;

void main() {
    vec4 base = color * texture(paint, uv);
    bool hidden = base.a < alphaCutoff || (doubleSided == 0.0 && gl_FrontFacing == (handedness < 0.0));
    float alpha = opacity * mix(1.0, base.a, blended);
#if defined(SOLID_TEXELS)
    hidden = hidden || base.a < solidAlpha;
    alpha = 1.0;
#elif defined(CLEAR_TEXELS)
    hidden = hidden || base.a >= solidAlpha;
#endif
    if (hidden) {
        discard;
    }
    vec3 n = normalize(dot(normal, view) < -0.25 ? -normal : normal);
    float sun = sunVisibility(shadowCoord);
    float specular = pow(max(dot(n, normalize(view + toSun)), 0.0), 10.0 + 50.0 * gloss) * (0.06 + 0.5 * gloss) * sun;
    float edge = 1.0 - max(dot(n, view), 0.0);
    vec3 lit = base.rgb * (ambientLight(n, view) + sunLight(n) * sun) + specular +
               vec3(0.10, 0.12, 0.15) * edge * edge * edge;
    // A translucent model that is all glow has no shading, so its outline shows its form and leaves the rest clear.
    if (opacity < 1.0 && glow.a >= 1.0) {
        alpha *= mix(0.08, 1.0, smoothstep(0.2, 0.7, edge));
    }
    fragColor = vec4(mix(lit, glow.rgb, glow.a), alpha);
}
