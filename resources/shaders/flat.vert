in vec4 clip;
in vec4 vertexBox;
in vec3 vertexEdge;
in vec2 vertexUv;
in vec4 vertexColor; // Blue first.

out vec2 position;
out vec2 uv;
out vec4 color;
flat out vec2 halfSize;
flat out vec3 edge;

void main() {
    position = vertexBox.xy;
    halfSize = vertexBox.zw;
    edge = vertexEdge;
    uv = vertexUv;
    color = vertexColor.bgra;
    gl_Position = clip;
#ifdef FARTHEST
    gl_Position.z = clip.w * 0.999999;
#endif
}
