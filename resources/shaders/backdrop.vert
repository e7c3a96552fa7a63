in vec2 vertexPosition;
out vec4 color;

uniform vec4 sky;
uniform vec4 horizon;

void main() {
    color = mix(horizon, sky, 0.46 + 0.46 * vertexPosition.y);
    gl_Position = vec4(vertexPosition, 1.0, 1.0);
}
