in vec2 localPosition;
out vec4 color;

uniform vec4 sky;
uniform vec4 horizon;

void main() {
    color = mix(horizon, sky, 0.46 + 0.46 * localPosition.y);
    gl_Position = vec4(localPosition, 1.0, 1.0);
}
