#include "widgets/viewport/FlatShapes.h"

#include <algorithm>
#include <cmath>

namespace tiltyard {
namespace {

constexpr std::array<Vec2, 4> quadSigns{Vec2(-1, -1), Vec2(1, -1), Vec2(1, 1), Vec2(-1, 1)};

/// Cuts a line in clip space down to what is in or just beside the picture. Returns whether any is left.
bool cutToPicture(glm::dvec4& from, glm::dvec4& to) {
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
            (first < 0 ? from : to) = glm::mix(from, to, first / (first - second));
        }
    }
    return from.w > 0 && to.w > 0;
}

bool inFrontOfCamera(const glm::dvec4& clip) {
    return clip.w > 0 && clip.z >= -clip.w;
}

} // namespace

FlatShapes::FlatShapes(const Camera& camera, double pixelRatio)
    : camera_(camera), worldToClip_(camera.projection() * camera.view()), eye_(camera.eye()),
      forward_(camera.forward()), pixelAtTarget_(camera.metresPerPixel(camera.target)), pixelRatio_(pixelRatio) {}

void FlatShapes::add(const Sketch& sketch) {
    corners_.reserve(corners_.size() + 3 * sketch.patches.size() +
                     6 * (sketch.strokes.size() + sketch.sprites.size() + 2 * sketch.dots.size()));
    for (const Sprite& sprite : sketch.sprites) {
        if (sprite.normal) {
            addSprite(sprite);
        }
    }
    for (const Patch& patch : sketch.patches) {
        addPatch(patch);
    }
    for (const Stroke& stroke : sketch.strokes) {
        addStroke(stroke);
    }
    for (const Sprite& sprite : sketch.sprites) {
        if (!sprite.normal) {
            addSprite(sprite);
        }
    }
    for (const Dot& dot : sketch.dots) {
        addDot(dot);
    }
}

void FlatShapes::addPlate(const QRectF& area, const QColor& color, double rounding, double rim) {
    const Vec2 half(area.width() / 2, area.height() / 2);
    addBox({.middle = {area.center().x(), area.center().y(), -1},
            .half = half,
            .rounding = std::min({rounding, half.x, half.y}),
            .rim = rim / 2},
           color.rgba());
}

void FlatShapes::addLine(const Vec2& from, const Vec2& to, const QColor& color, double width) {
    addSegment({from, -1}, {to, -1}, width, color.rgba());
}

void FlatShapes::addLetters(const QRectF& area, const QRectF& inAtlas, const QColor& color) {
    // Letters stay sharp only on whole pixels of the screen.
    const Vec2 first = glm::round(Vec2(area.left(), area.top()) * pixelRatio_) / pixelRatio_;
    std::array<FlatCorner, 4> quad;
    for (std::size_t i = 0; i < quad.size(); ++i) {
        const Vec2 share = quadSigns[i] * 0.5 + 0.5;
        quad[i].clip = toClip({first + share * Vec2(area.width(), area.height()), -1});
        quad[i].uv = Vec2(inAtlas.left(), inAtlas.top()) + share * Vec2(inAtlas.width(), inAtlas.height());
        quad[i].color = color.rgba();
    }
    addQuad(quad);
}

void FlatShapes::addPatch(const Patch& patch) {
    for (std::size_t i = 0; i < 3; ++i) {
        corners_.push_back({.clip = lifted(patch.corners[i], 2), .color = patch.colors[i].rgba()});
    }
}

void FlatShapes::addStroke(const Stroke& stroke) {
    glm::dvec4 first = lifted(stroke.from, 4 + 2 * stroke.width);
    glm::dvec4 last = lifted(stroke.to, 4 + 2 * stroke.width);
    if (!cutToPicture(first, last)) {
        return;
    }
    const Vec3 from = onScreen(first);
    const Vec3 to = onScreen(last);
    const QRgb color = stroke.color.rgba();
    if (!stroke.dashed) {
        addSegment(from, to, stroke.width, color);
        return;
    }
    const int dashes = static_cast<int>(glm::distance(Vec2(from), Vec2(to)) / (8 + 2 * stroke.width)) + 1;
    for (int i = 0; i < dashes; ++i) {
        addSegment(glm::mix(from, to, (i + 0.25) / dashes), glm::mix(from, to, (i + 0.75) / dashes), stroke.width,
                   color);
    }
}

void FlatShapes::addSprite(const Sprite& sprite) {
    const double pixel = camera_.metresPerPixel(sprite.position);
    if (!sprite.normal) {
        if (const glm::dvec4 clip = lifted(sprite.position, 4); inFrontOfCamera(clip)) {
            addGlyph(onScreen(clip), std::clamp(sprite.radius / pixel, 0.8, 4000.0), sprite.glyph, sprite.color.rgba());
        }
        return;
    }
    const bool glows = sprite.glyph == Glyph::Glow;
    const bool angular = sprite.glyph == Glyph::Square || sprite.glyph == Glyph::Diamond;
    const double half = glows ? sprite.radius * 0.6 : sprite.radius;
    const double softness = glows ? sprite.radius * 0.8 : std::min(2 * pixel, sprite.radius);
    const double rim = sprite.glyph == Glyph::Ring ? std::max(0.025 * half, std::min(pixel, half / 4)) : 0;
    const Quat tilt(worldUp, directionOr(*sprite.normal, worldUp));
    std::array<FlatCorner, 4> quad;
    for (std::size_t i = 0; i < quad.size(); ++i) {
        const Vec2 place = quadSigns[i] * (half + softness / 2);
        quad[i] = {.clip = lifted(sprite.position + tilt * Vec3(place.x, 0, place.y), 4),
                   .box = glm::vec4(place, half, half),
                   .edge = glm::vec3(angular ? 0 : half, rim, softness),
                   .color = sprite.color.rgba()};
    }
    addQuad(quad);
}

void FlatShapes::addDot(const Dot& dot) {
    const glm::dvec4 clip = lifted(dot.position, dot.size + 4);
    if (!inFrontOfCamera(clip)) {
        return;
    }
    if (dot.glyph == Glyph::Disc || dot.glyph == Glyph::Square || dot.glyph == Glyph::Diamond) {
        addGlyph(onScreen(clip), dot.size / 2 + 1.2, dot.glyph, qRgba(12, 14, 18, dot.color.alpha() * 2 / 3));
    }
    addGlyph(onScreen(clip), dot.size / 2, dot.glyph, dot.color.rgba());
}

void FlatShapes::addGlyph(const Vec3& middle, double radius, Glyph glyph, QRgb color) {
    const Vec3 slant(0.7071, 0.7071, 0);
    const double thickness = std::clamp(radius * 0.14, 0.9, 2.0);
    Box box{.middle = middle, .half = Vec2(radius), .rounding = radius};
    switch (glyph) {
    case Glyph::Disc:
        break;
    case Glyph::Ring:
        box.rim = thickness;
        break;
    case Glyph::Square:
        box.rounding = radius * 0.2;
        break;
    case Glyph::Diamond:
        box = {middle, slant, Vec2(radius * 0.82), radius * 0.1};
        break;
    case Glyph::Cross:
        addBox({middle, slant, {radius, thickness}, thickness}, color);
        box = {middle, slant, {thickness, radius}, thickness};
        break;
    case Glyph::Glow:
        box = {.middle = middle, .half = Vec2(radius / 2), .rounding = radius / 2, .softness = radius};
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
    std::array<FlatCorner, 4> quad;
    for (std::size_t i = 0; i < quad.size(); ++i) {
        const Vec2 place = quadSigns[i] * (box.half + softness / 2);
        quad[i] = {.clip = toClip(box.middle + box.along * place.x + across * place.y),
                   .box = glm::vec4(place, box.half),
                   .edge = glm::vec3(box.rounding, box.rim, softness),
                   .color = color};
    }
    addQuad(quad);
}

void FlatShapes::addQuad(const std::array<FlatCorner, 4>& quad) {
    corners_.insert(corners_.end(), {quad[0], quad[1], quad[2], quad[0], quad[2], quad[3]});
}

glm::dvec4 FlatShapes::lifted(const Vec3& point, double pixels) const {
    const Vec3 toEye = camera_.orthographic ? -forward_ : (eye_ - point) / camera_.distance;
    return worldToClip_ * glm::dvec4(point + toEye * std::min(pixels * pixelAtTarget_, camera_.distance / 4), 1);
}

Vec3 FlatShapes::onScreen(const glm::dvec4& clip) const {
    return {(Vec2(clip.x, -clip.y) / clip.w + 1.0) * camera_.size / 2.0, clip.z / clip.w};
}

glm::vec4 FlatShapes::toClip(const Vec3& onScreen) const {
    const Vec2 place = Vec2(onScreen) / camera_.size * 2.0 - 1.0;
    return glm::dvec4(place.x, -place.y, std::clamp(onScreen.z, -0.99999, 1.0), 1);
}

} // namespace tiltyard
