#include "widgets/render/ThumbnailMesh.h"

#include "core/animation/Pose.h"

#include <glm/gtc/color_space.hpp>

#include <algorithm>

namespace tiltyard::render {
namespace {

QRgb colourAt(const Material& material, const QImage* texture, const Vertex& vertex, const glm::vec2& uv) {
    glm::vec4 colour = glm::convertLinearToSRGB(material.colour) *
                       glm::vec4(vertex.colour[0], vertex.colour[1], vertex.colour[2], vertex.colour[3]) / 255.0F;
    if (texture && !texture->isNull() && std::isfinite(uv.x + uv.y)) {
        const glm::vec2 at = glm::fract(uv) * glm::vec2(texture->width() - 1, texture->height() - 1);
        const QColor texel = texture->pixelColor(static_cast<int>(at.x), static_cast<int>(at.y));
        colour *= glm::vec4(texel.redF(), texel.greenF(), texel.blueF(), texel.alphaF());
    }
    const bool isClear = material.alphaMode != AlphaMode::Opaque && colour.a < 0.1F;
    return isClear ? 0 : QColor::fromRgbF(colour.r, colour.g, colour.b).rgb();
}

QRgb litColour(QRgb colour, const Vec3& normal) {
    const double facingLight = glm::dot(normal.z < 0 ? -normal : normal, glm::normalize(Vec3(-0.4, 0.55, 0.75)));
    const double light = 0.5 + 0.6 * std::max(facingLight, 0.0);
    const auto lit = [light](int channel) { return std::min(static_cast<int>((channel + 14) * light), 255); };
    return qRgb(lit(qRed(colour)), lit(qGreen(colour)), lit(qBlue(colour)));
}

} // namespace

ThumbnailMesh::ThumbnailMesh(const Model& model, const MeshFilter& filter, const Clip* pose) {
    const Layer layer{pose};
    setPose(model, filter, modelMatrices(model.skeleton, poseOf(model.skeleton, {&layer, 1})));
    std::vector<QImage> textures(model.textures.size());
    for (const Material& material : model.materials) {
        if (const auto index = static_cast<std::size_t>(material.texture);
            index < textures.size() && textures[index].isNull()) {
            textures[index] = QImage::fromData(QByteArrayView(model.textures[index].bytes));
        }
    }
    for (const Mesh& mesh : model.meshes) {
        if (!filter.passes(model, mesh)) {
            continue;
        }
        const Material& material = model.materials[static_cast<std::size_t>(mesh.material)];
        const QImage* texture =
            material.texture == noTexture ? nullptr : &textures[static_cast<std::size_t>(material.texture)];
        for (std::size_t i = 0; i + 2 < mesh.indices.size(); i += 3) {
            const auto corner = [&](std::size_t k) { return mesh.vertices[mesh.indices[i + k]]; };
            colours.push_back(
                colourAt(material, texture, corner(0), (corner(0).uv + corner(1).uv + corner(2).uv) / 3.0F));
        }
    }
}

void ThumbnailMesh::setPose(const Model& model, const MeshFilter& filter, std::span<const Mat4> joints) {
    triangles.clear();
    for (const Mesh& mesh : model.meshes) {
        if (!filter.passes(model, mesh)) {
            continue;
        }
        const std::vector<Mat4> skin = skinMatrices(mesh, joints);
        std::vector<Vec3> points;
        for (const Vertex& vertex : mesh.vertices) {
            Vec3& point = points.emplace_back(0);
            for (int k = 0; k < 4; ++k) {
                point += Vec3(skin[vertex.bindings[static_cast<std::size_t>(k)]] * glm::dvec4(vertex.position, 1)) *
                         static_cast<double>(vertex.weights[k]);
            }
        }
        for (std::size_t i = 0; i + 2 < mesh.indices.size(); i += 3) {
            const auto [a, b, c] = TriangleIndices{mesh.indices[i], mesh.indices[i + 1], mesh.indices[i + 2]};
            triangles.push_back({points[a], points[b], points[c]});
        }
    }
}

ThumbnailMesh ThumbnailMesh::transformed(const Mat4& matrix) const {
    ThumbnailMesh moved = *this;
    moved.bounds = triangles.empty() ? bounds : Bounds{};
    for (Triangle& triangle : moved.triangles) {
        for (Vec3* corner : {&triangle.a, &triangle.b, &triangle.c}) {
            *corner = Vec3(matrix * glm::dvec4(*corner, 1));
            moved.bounds.include(*corner);
        }
    }
    return moved;
}

void ThumbnailMesh::paint(QImage& image, const Vec2& basePixel, double pixelsPerMetre) const {
    const auto pixelOf = [&](const Vec3& p) {
        return Vec3(basePixel + Vec2(p.x - bounds.centre().x, bounds.low.y - p.y) * pixelsPerMetre, p.z);
    };
    const auto edgeFunction = [](const Vec3& from, const Vec3& to, const Vec2& point) {
        return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
    };
    const Vec3 last(image.width() - 1, image.height() - 1, 0);
    std::vector<double> depths(static_cast<std::size_t>(image.width()) * static_cast<std::size_t>(image.height()),
                               -HUGE_VAL);
    for (std::size_t i = 0; i < triangles.size(); ++i) {
        const Triangle t{pixelOf(triangles[i].a), pixelOf(triangles[i].b), pixelOf(triangles[i].c)};
        const double area = edgeFunction(t.a, t.b, Vec2(t.c));
        if (!std::isnormal(area) || qAlpha(colours[i]) == 0) {
            continue;
        }
        const QRgb colour = litColour(colours[i], triangles[i].normal());
        const glm::ivec3 low(glm::clamp(t.bounds().low, Vec3(0), last));
        const glm::ivec3 high(glm::clamp(t.bounds().high, Vec3(0), last));
        for (int y = low.y; y <= high.y; ++y) {
            for (int x = low.x; x <= high.x; ++x) {
                const Vec2 point(x + 0.5, y + 0.5);
                const Vec3 barycentric =
                    Vec3(edgeFunction(t.b, t.c, point), edgeFunction(t.c, t.a, point), edgeFunction(t.a, t.b, point)) /
                    area;
                const double depth = glm::dot(barycentric, Vec3(t.a.z, t.b.z, t.c.z));
                double& nearest = depths[static_cast<std::size_t>(y) * static_cast<std::size_t>(image.width()) +
                                         static_cast<std::size_t>(x)];
                if (barycentric.x >= 0 && barycentric.y >= 0 && barycentric.z >= 0 && depth > nearest) {
                    nearest = depth;
                    image.setPixel(x, y, colour);
                }
            }
        }
    }
}

} // namespace tiltyard::render
