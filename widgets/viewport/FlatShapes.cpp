#include "widgets/viewport/FlatShapes.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::viewport {
namespace {

constexpr std::array<Vec2, 4> quadSigns{Vec2(-1, -1), Vec2(1, -1), Vec2(1, 1), Vec2(-1, 1)};

/// Clips a line in clip space to the view plus a small margin. Returns whether any is left.
bool clipToView(glm::dvec4& from, glm::dvec4& to) {
    static const std::array<glm::dvec4, 5> planes{glm::dvec4(0, 0, 1, 1), glm::dvec4(1, 0, 0, 1.05),
                                                  glm::dvec4(-1, 0, 0, 1.05), glm::dvec4(0, 1, 0, 1.05),
                                                  glm::dvec4(0, -1, 0, 1.05)};
    for (const glm::dvec4& plane : planes) {
        const double first = glm::dot(plane, from);
        const double second = glm::dot(plane, to);
        if (!(first >= 0 || second >= 0) || !std::isfinite(first + second)) {
            return false;
        }
        if (first < 0 || second < 0) {
            auto& outside = first < 0 ? from : to;
            outside = glm::mix(from, to, first / (first - second));
        }
    }
    return from.w > 0 && to.w > 0;
}

bool inFrontOfCamera(const glm::dvec4& clip) {
    return clip.w > 0 && clip.z >= -clip.w;
}

} // namespace

FlatShapes::FlatShapes(const render::Camera& camera, double pixelRatio)
    : camera_(camera), worldToClip_(camera.projection() * camera.view()), eye_(camera.eye()),
      forward_(camera.forward()), pixelAtTarget_(camera.metresPerPixel(camera.target)), pixelRatio_(pixelRatio) {}

void FlatShapes::add(const render::ShapeList& shapes) {
    vertices_.reserve(vertices_.size() + 3 * shapes.triangles.size() +
                      6 * (shapes.lines.size() + shapes.sprites.size() + 2 * shapes.dots.size()));
    for (const render::Sprite& sprite : shapes.sprites) {
        if (sprite.normal) {
            addSprite(sprite);
        }
    }
    for (const render::RenderTriangle& triangle : shapes.triangles) {
        addTriangle(triangle);
    }
    for (const render::RenderLine& line : shapes.lines) {
        addWorldLine(line);
    }
    for (const render::Sprite& sprite : shapes.sprites) {
        if (!sprite.normal) {
            addSprite(sprite);
        }
    }
    for (const render::Dot& dot : shapes.dots) {
        addDot(dot);
    }
}

void FlatShapes::addRoundedRect(const QRectF& area, const QColor& color, double cornerRadius, double border) {
    const Vec2 half(area.width() / 2, area.height() / 2);
    addBox({.centre = {area.center().x(), area.center().y(), -1},
            .half = half,
            .cornerRadius = std::min({cornerRadius, half.x, half.y}),
            .border = border / 2},
           color.rgba());
}

void FlatShapes::addLine(const Vec2& from, const Vec2& to, const QColor& color, double width) {
    addSegment({from, -1}, {to, -1}, width, color.rgba());
}

void FlatShapes::addText(const QRectF& area, const QRectF& inAtlas, const QColor& color) {
    // Letters stay sharp only on whole pixels of the screen.
    const Vec2 first = glm::round(Vec2(area.left(), area.top()) * pixelRatio_) / pixelRatio_;
    std::array<FlatVertex, 4> quad;
    for (std::size_t i = 0; i < quad.size(); ++i) {
        const Vec2 fraction = quadSigns[i] * 0.5 + 0.5;
        quad[i].clip = toClip({first + fraction * Vec2(area.width(), area.height()), -1});
        quad[i].uv = Vec2(inAtlas.left(), inAtlas.top()) + fraction * Vec2(inAtlas.width(), inAtlas.height());
        quad[i].color = color.rgba();
    }
    addQuad(quad);
}

void FlatShapes::addTriangle(const render::RenderTriangle& triangle) {
    for (std::size_t i = 0; i < 3; ++i) {
        vertices_.push_back({.clip = toClipBiased(triangle.corners[i], 2), .color = triangle.colors[i].rgba()});
    }
}

void FlatShapes::addWorldLine(const render::RenderLine& line) {
    glm::dvec4 first = toClipBiased(line.from, 4 + 2 * line.width);
    glm::dvec4 last = toClipBiased(line.to, 4 + 2 * line.width);
    if (!clipToView(first, last)) {
        return;
    }
    const Vec3 from = onScreen(first);
    const Vec3 to = onScreen(last);
    const QRgb color = line.color.rgba();
    if (!line.dashed) {
        addSegment(from, to, line.width, color);
        return;
    }
    const int dashes = static_cast<int>(glm::distance(Vec2(from), Vec2(to)) / (8 + 2 * line.width)) + 1;
    for (int i = 0; i < dashes; ++i) {
        addSegment(glm::mix(from, to, (i + 0.25) / dashes), glm::mix(from, to, (i + 0.75) / dashes), line.width, color);
    }
}

void FlatShapes::addSprite(const render::Sprite& sprite) {
    const double pixel = camera_.metresPerPixel(sprite.position);
    if (!sprite.normal) {
        if (const glm::dvec4 clip = toClipBiased(sprite.position, 4); inFrontOfCamera(clip)) {
            addMarker(onScreen(clip), std::clamp(sprite.radius / pixel, 0.8, 4000.0), sprite.marker,
                      sprite.color.rgba());
        }
        return;
    }
    const bool glows = sprite.marker == render::MarkerShape::Glow;
    const bool angular = sprite.marker == render::MarkerShape::Square || sprite.marker == render::MarkerShape::Diamond;
    const double half = glows ? sprite.radius * 0.6 : sprite.radius;
    const double softness = glows ? sprite.radius * 0.8 : std::min(2 * pixel, sprite.radius);
    const double border =
        sprite.marker == render::MarkerShape::Ring ? std::max(0.025 * half, std::min(pixel, half / 4)) : 0;
    const Quat tilt(worldUp, normalisedOr(*sprite.normal, worldUp));
    std::array<FlatVertex, 4> quad;
    for (std::size_t i = 0; i < quad.size(); ++i) {
        const Vec2 point = quadSigns[i] * (half + softness / 2);
        quad[i] = {.clip = toClipBiased(sprite.position + tilt * Vec3(point.x, 0, point.y), 4),
                   .box = glm::vec4(point, half, half),
                   .edge = glm::vec3(angular ? 0 : half, border, softness),
                   .color = sprite.color.rgba()};
    }
    addQuad(quad);
}

void FlatShapes::addDot(const render::Dot& dot) {
    const glm::dvec4 clip = toClipBiased(dot.position, dot.size + 4);
    if (!inFrontOfCamera(clip)) {
        return;
    }
    if (dot.marker == render::MarkerShape::Disc || dot.marker == render::MarkerShape::Square ||
        dot.marker == render::MarkerShape::Diamond) {
        addMarker(onScreen(clip), dot.size / 2 + 1.2, dot.marker, qRgba(12, 14, 18, dot.color.alpha() * 2 / 3));
    }
    addMarker(onScreen(clip), dot.size / 2, dot.marker, dot.color.rgba());
}

void FlatShapes::addMarker(const Vec3& centre, double radius, render::MarkerShape marker, QRgb color) {
    const Vec3 slant(0.7071, 0.7071, 0);
    const double thickness = std::clamp(radius * 0.14, 0.9, 2.0);
    Box box{.centre = centre, .half = Vec2(radius), .cornerRadius = radius};
    switch (marker) {
    case render::MarkerShape::Disc:
        break;
    case render::MarkerShape::Ring:
        box.border = thickness;
        break;
    case render::MarkerShape::Square:
        box.cornerRadius = radius * 0.2;
        break;
    case render::MarkerShape::Diamond:
        box = {centre, slant, Vec2(radius * 0.82), radius * 0.1};
        break;
    case render::MarkerShape::Cross:
        addBox({centre, slant, {radius, thickness}, thickness}, color);
        box = {centre, slant, {thickness, radius}, thickness};
        break;
    case render::MarkerShape::Glow:
        box = {.centre = centre, .half = Vec2(radius / 2), .cornerRadius = radius / 2, .softness = radius};
        break;
    }
    addBox(box, color);
}

void FlatShapes::addSegment(const Vec3& from, const Vec3& to, double width, QRgb color) {
    const double length = glm::distance(Vec2(from), Vec2(to));
    const Vec3 along = length > 0.5 ? (to - from) / length : Vec3(1, 0, 0);
    addBox({(from + to) / 2.0, along, {length / 2 + width / 4, width / 2}, width / 4}, color);
}

void FlatShapes::addBox(const Box& box, QRgb color) {
    const double softness = std::max(box.softness, 1.5 / pixelRatio_);
    const Vec3 across(-box.along.y, box.along.x, 0);
    std::array<FlatVertex, 4> quad;
    for (std::size_t i = 0; i < quad.size(); ++i) {
        const Vec2 point = quadSigns[i] * (box.half + softness / 2);
        quad[i] = {.clip = toClip(box.centre + box.along * point.x + across * point.y),
                   .box = glm::vec4(point, box.half),
                   .edge = glm::vec3(box.cornerRadius, box.border, softness),
                   .color = color};
    }
    addQuad(quad);
}

void FlatShapes::addQuad(const std::array<FlatVertex, 4>& quad) {
    vertices_.insert(vertices_.end(), {quad[0], quad[1], quad[2], quad[0], quad[2], quad[3]});
}

glm::dvec4 FlatShapes::toClipBiased(const Vec3& point, double pixels) const {
    const Vec3 toEye = camera_.orthographic ? -forward_ : (eye_ - point) / camera_.distance;
    return worldToClip_ * glm::dvec4(point + toEye * std::min(pixels * pixelAtTarget_, camera_.distance / 4), 1);
}

Vec3 FlatShapes::onScreen(const glm::dvec4& clip) const {
    return {(Vec2(clip.x, -clip.y) / clip.w + 1.0) * camera_.size / 2.0, clip.z / clip.w};
}

glm::vec4 FlatShapes::toClip(const Vec3& onScreen) const {
    const Vec2 point = Vec2(onScreen) / camera_.size * 2.0 - 1.0;
    return glm::dvec4(point.x, -point.y, std::clamp(onScreen.z, -0.99999, 1.0), 1);
}

} // namespace tiltyard::viewport
