in vec4 clip;
in vec4 cornerBox;
in vec3 cornerEdge;
in vec2 cornerUv;
in vec4 cornerColor; // Blue first.

out vec2 place;
out vec2 uv;
out vec4 color;
flat out vec2 halfSize;
flat out vec3 edge;

void main() {
    place = cornerBox.xy;
    halfSize = cornerBox.zw;
    edge = cornerEdge;
    uv = cornerUv;
    color = cornerColor.bgra;
    gl_Position = clip;
#ifdef FARTHEST
    gl_Position.z = clip.w * 0.999999;
#endif
}
