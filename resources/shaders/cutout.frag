// A model in the shadow map. A blended surface casts a shadow where it is at least half opaque.
in vec4 color;
in vec2 uv;

uniform sampler2D paint;
uniform float alphaCutoff;
uniform float blended;

void main() {
    float cutoff = max(alphaCutoff, 0.5 * blended);
    if (cutoff > 0.0 && color.a * texture(paint, uv).a < cutoff) {
        discard;
    }
}
