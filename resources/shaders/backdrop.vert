in vec2 corner;
out vec4 color;

uniform vec4 sky;
uniform vec4 horizon;

void main() {
    color = mix(horizon, sky, 0.46 + 0.46 * corner.y);
    gl_Position = vec4(corner, 1.0, 1.0);
}
