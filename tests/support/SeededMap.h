#pragma once

#include "core/geometry/Random.h"
#include "core/geometry/Segment.h"

#include <glm/mat3x3.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <string>
#include <vector>

// T3D maps made of prisms, and an oracle for them that shares no code with the importer. All is in Unreal's units and
// axes.
namespace tiltyard::test {

enum class BrushKind : std::uint8_t { Subtract, Add, SemiSolid, NonSolid, Sheet };

/// An outline in X and Y that runs anticlockwise and is star-shaped about the origin, pulled from -1 to 1 along Z.
struct PrismBrush {
    BrushKind kind = BrushKind::Subtract;
    Vec3 location{0};
    Vec3 mainScale{1};
    std::vector<Vec2> outline{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    glm::ivec3 pitchYawRoll{0};
    Vec3 postScale{1};
    Vec3 prePivot{0};
    double noise = 0;  ///< Each corner is off by up to this, in the world, which bends the polygons.
    bool open = false; ///< One side is missing.
    double cracks = 0; ///< Each polygon has its own copy of a corner, off by up to this.

    /// The rows of the engine's rotation matrix, which are the brush's axes in the world.
    glm::dmat3 axes() const {
        const Vec3 angles = Vec3(pitchYawRoll) * (std::numbers::pi / 32768);
        const Vec3 s = glm::sin(angles);
        const Vec3 c = glm::cos(angles);
        return {Vec3(c.x * c.y, c.x * s.y, s.x),
                Vec3(s.z * s.x * c.y - c.z * s.y, s.z * s.x * s.y + c.z * c.y, -s.z * c.x),
                Vec3(-(c.z * s.x * c.y + s.z * s.y), c.y * s.z - c.z * s.x * s.y, c.z * c.x)};
    }

    bool contains(const Vec3& point) const {
        const Vec3 offset = (point - location) / postScale;
        if (glm::length(offset) > 2 * glm::length(mainScale) * (1 + glm::length(prePivot))) {
            return false;
        }
        const Vec3 p = glm::transpose(axes()) * offset / mainScale + prePivot;
        bool inside = false;
        for (std::size_t i = 0; i < outline.size(); ++i) {
            const Vec2& a = outline[i];
            const Vec2& b = outline[(i + 1) % outline.size()];
            inside = inside != ((a.y > p.y) != (b.y > p.y) && p.x < a.x + (b.x - a.x) * (p.y - a.y) / (b.y - a.y));
        }
        return inside && std::abs(p.z) < 1;
    }

    std::string text(std::size_t number) const {
        const auto triple = [](const Vec3& v, const char* x, const char* y, const char* z) {
            return x + std::to_string(v.x) + y + std::to_string(v.y) + z + std::to_string(v.z);
        };
        const auto vector = [&](const Vec3& v) { return triple(v, "(X=", ",Y=", ",Z=") + ')'; };
        // The vertices are at the size of the brush, so that their six decimals are as exact as a real map's.
        const Vec3 size = glm::abs(mainScale) / 2.0;
        std::string all = "Begin Actor Class=Brush Name=Brush" + std::to_string(number) +
                          (kind == BrushKind::Subtract ? "\nCsgOper=CSG_Subtract" : "\nCsgOper=CSG_Add") +
                          (kind == BrushKind::SemiSolid ? "\nPolyFlags=32" : "") +
                          (kind == BrushKind::NonSolid ? "\nPolyFlags=8" : "") + "\nLocation=" + vector(location) +
                          "\nPrePivot=" + vector(prePivot * size) + "\nMainScale=(Scale=" + vector(mainScale / size) +
                          ",SheerAxis=SHEER_ZX)\nPostScale=(Scale=" + vector(postScale) +
                          ")\nRotation=" + triple(Vec3(pitchYawRoll), "(Pitch=", ",Yaw=", ",Roll=") +
                          ")\nBegin Brush Name=Model\nBegin PolyList\n";
        Random random(number);
        const auto offBy = [&](double limit) {
            return Vec3{random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)} * (limit / 2);
        };
        const auto cornerAt = [&](const Vec2& point, double z) { return Vec3(point, z) * size + offBy(noise); };
        std::vector<Vec3> top;
        std::vector<Vec3> bottom;
        for (const Vec2& point : outline) {
            top.push_back(cornerAt(point, 1));
            bottom.push_back(cornerAt(point, -1));
        }
        const auto addPolygon = [&](const std::vector<Vec3>& corners) {
            all += "Begin Polygon Link=0\n";
            for (const Vec3& corner : corners) {
                all += triple(corner + offBy(cracks), "Vertex ", ",", ",") + '\n';
            }
            all += "End Polygon\n";
        };
        addPolygon(top);
        if (kind != BrushKind::Sheet) {
            addPolygon({bottom.rbegin(), bottom.rend()});
            for (std::size_t i = open ? 1 : 0; i < top.size(); ++i) {
                addPolygon({bottom[i], bottom[(i + 1) % top.size()], top[(i + 1) % top.size()], top[i]});
            }
        }
        return all + "End PolyList\nEnd Brush\nEnd Actor\n";
    }
};

inline PrismBrush boxBrush(BrushKind kind, const Vec3& low, const Vec3& high) {
    return {kind, (low + high) / 2.0, (high - low) / 2.0};
}

inline std::string mapText(const std::vector<PrismBrush>& brushes, const std::string& otherActors = {}) {
    std::string text = "Begin Map\n";
    for (std::size_t i = 0; i < brushes.size(); ++i) {
        text += brushes[i].text(i);
    }
    return text + otherActors + "End Map\n";
}

/// The world starts solid, the brushes apply in order, and semi-solid ones come last.
inline bool isSolidAt(const std::vector<PrismBrush>& brushes, const Vec3& point) {
    bool solid = true;
    for (const PrismBrush& brush : brushes) {
        if (brush.kind <= BrushKind::SemiSolid && brush.contains(point)) {
            if (brush.kind == BrushKind::SemiSolid) {
                return true;
            }
            solid = brush.kind == BrushKind::Add;
        }
    }
    return solid;
}

/// Brushes within `reach` of the origin, on a grid of 64 so that many faces are coplanar. A `rough` map is also off
/// that grid by a little, with bent polygons, cracks and open brushes.
inline std::vector<PrismBrush> seededMap(std::uint64_t seed, std::size_t count, const Vec3& reach, bool rough) {
    Random random(seed);
    const auto vector = [&](double low, double high) {
        return Vec3{random.between(low, high), random.between(low, high), random.between(low, high)};
    };
    std::vector<PrismBrush> brushes(count);
    for (std::size_t i = 0; i < count; ++i) {
        PrismBrush& brush = brushes[i];
        const bool carves = i == 0 || random.chance(0.5);
        brush.kind = carves               ? BrushKind::Subtract
                     : random.chance(0.5) ? BrushKind::Add
                                          : static_cast<BrushKind>(2 + random.below(3));
        brush.location = glm::round(vector(-1, 1) * reach / 64.0) * 64.0;
        brush.mainScale = glm::ceil(vector(carves ? 1 : 0.1, carves ? 6 : 3)) * 64.0;
        if (random.chance(0.4)) {
            const std::size_t corners = 2 * (3 + random.below(6));
            const double inner = random.chance(0.5) ? 1 : 0.5;
            brush.outline.clear();
            for (std::size_t corner = 0; corner < corners; ++corner) {
                const double angle = 2 * std::numbers::pi * static_cast<double>(corner) / static_cast<double>(corners);
                brush.outline.push_back(Vec2(std::cos(angle), std::sin(angle)) * (corner % 2 == 0 ? 1 : inner));
            }
        }
        const glm::ivec3 turn(vector(0, 65536));
        const std::array<glm::ivec3, 6> turns{{turn,
                                               {0, turn.y, 0},
                                               turn / 16384 * 16384,
                                               {0, turn.y / 8192 * 8192, 0},
                                               {0, 0, 0},
                                               rough ? turn / 1024 : turn * 0}};
        brush.pitchYawRoll = turns[random.below(turns.size())];
        brush.mainScale.x *= random.chance(0.2) ? -1 : 1;
        brush.postScale = random.chance(0.2) ? Vec3(1.5, random.chance(0.5) ? -1 : 1, 0.5) : Vec3(1);
        brush.prePivot = random.chance(0.2) ? Vec3(1, -1, 1) : Vec3(0);
        if (rough) {
            brush.location += vector(-0.1, 0.1) * (random.chance(0.5) ? 1 : 0.01);
            brush.noise = random.chance(0.3) ? 0.15 : 0.001;
            brush.open = random.chance(0.15);
            brush.cracks = random.chance(0.2) ? 0.05 : 0;
        }
    }
    return brushes;
}

} // namespace tiltyard::test
