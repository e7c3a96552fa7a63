in vec2 corner;

// The sight line through the middle of the picture, and how it changes from there to the right and the top edge.
uniform vec3 sightOrigin[3];
uniform vec3 sightDirection[3];

out vec3 origin;
out vec3 direction;
out float upwards;

void main() {
    origin = sightOrigin[0] + sightOrigin[1] * corner.x + sightOrigin[2] * corner.y;
    direction = sightDirection[0] + sightDirection[1] * corner.x + sightDirection[2] * corner.y;
    upwards = corner.y;
    gl_Position = vec4(corner, 1.0, 1.0);
}
