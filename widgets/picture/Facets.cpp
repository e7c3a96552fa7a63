#include "widgets/picture/Facets.h"

#include <algorithm>
#include <numbers>
#include <tuple>

namespace tiltyard {
namespace {

constexpr int sidesOfRound = 32;

/// A point of an outline to be turned about the Y axis: its distance from the axis and its height, and its normal.
struct Profile {
    Vec2 point;
    Vec2 normal;
};

Vec3 turned(const Vec2& point, int side) {
    const double angle = 2 * std::numbers::pi * (side % sidesOfRound) / sidesOfRound;
    return {point.x * std::sin(angle), point.y, point.x * std::cos(angle)};
}

void addBand(Facets& facets, const Profile& low, const Profile& high) {
    const auto corner = [&](const Profile& at, int side) {
        facets.corners.push_back({glm::vec3(turned(at.point, side)), glm::vec3(turned(at.normal, side))});
    };
    for (int side = 0; side < sidesOfRound; ++side) {
        if (low.point.x > 1e-9) {
            corner(low, side);
            corner(low, side + 1);
            corner(high, side + 1);
        }
        if (high.point.x > 1e-9) {
            corner(low, side);
            corner(high, side + 1);
            corner(high, side);
        }
    }
}

void addRim(Facets& facets, double height, const Quat& tilt = noRotation) {
    for (int side = 0; side < sidesOfRound; ++side) {
        facets.edges.push_back({tilt * turned({0.5, height}, side), tilt * turned({0.5, height}, side + 1)});
    }
}

/// The part of a sphere from `firstBand` up, where band 0 starts at the equator.
Facets roundFrom(int firstBand) {
    constexpr int bandsToPole = 7;
    const auto at = [](int band) {
        const double angle = std::numbers::pi / 2 * band / bandsToPole;
        const Vec2 normal(std::cos(angle), std::sin(angle));
        return Profile{normal / 2.0, normal};
    };
    Facets facets;
    for (int band = std::max(firstBand, -bandsToPole); band < bandsToPole; ++band) {
        addBand(facets, at(band), at(band + 1));
    }
    addRim(facets, 0);
    return facets;
}

void addSquare(Facets& facets, const Vec3& middle, const Vec3& across, const Vec3& along) {
    facets.add(middle - across - along, middle + across - along, middle + across + along);
    facets.add(middle - across - along, middle + across + along, middle - across + along);
}

SharedFacets sharedFacets(Facets facets) {
    return std::make_shared<const Facets>(std::move(facets));
}

} // namespace

void Facets::add(const Vec3& a, const Vec3& b, const Vec3& c, QRgb color) {
    const glm::vec3 normal(directionOr(glm::cross(b - a, c - a), worldUp));
    for (const Vec3& point : {a, b, c}) {
        corners.push_back({glm::vec3(point), normal, color});
    }
}

void Facets::findEdges() {
    using Point = std::array<float, 3>;
    struct Side {
        std::pair<Point, Point> ends;
        glm::vec3 normal;
    };
    const auto pointAt = [this](std::size_t i) {
        return Point{corners[i].position.x, corners[i].position.y, corners[i].position.z};
    };
    std::vector<Side> sides;
    sides.reserve(corners.size());
    for (std::size_t i = 0; i < corners.size() / 3 * 3; ++i) {
        const Point from = pointAt(i);
        const Point to = pointAt(i % 3 == 2 ? i - 2 : i + 1);
        sides.push_back({{std::min(from, to), std::max(from, to)}, corners[i].normal});
    }
    std::sort(sides.begin(), sides.end(), [](const Side& a, const Side& b) { return a.ends < b.ends; });
    edges.clear();
    for (auto first = sides.begin(); first != sides.end();) {
        const auto last = std::find_if(first, sides.end(), [&](const Side& side) { return side.ends != first->ends; });
        const auto bends = [&](const Side& side) { return glm::dot(side.normal, first->normal) < 0.906F; };
        if (last - first == 1 || std::any_of(first, last, bends)) {
            const auto& [from, to] = first->ends;
            edges.push_back({Vec3(from[0], from[1], from[2]), Vec3(to[0], to[1], to[2])});
        }
        first = last;
    }
}

const SharedFacets& unitBox() {
    static const SharedFacets box = [] {
        Facets facets;
        const glm::dmat3 half(0.5);
        for (int axis = 0; axis < 3; ++axis) {
            addSquare(facets, half[axis], half[(axis + 1) % 3], half[(axis + 2) % 3]);
            addSquare(facets, -half[axis], half[(axis + 2) % 3], half[(axis + 1) % 3]);
        }
        facets.findEdges();
        return sharedFacets(std::move(facets));
    }();
    return box;
}

const SharedFacets& unitSphere() {
    static const SharedFacets sphere = [] {
        Facets facets = roundFrom(-sidesOfRound);
        addRim(facets, 0, rotationFromDegrees({90, 0, 0}));
        addRim(facets, 0, rotationFromDegrees({0, 0, 90}));
        return sharedFacets(std::move(facets));
    }();
    return sphere;
}

const SharedFacets& unitDome() {
    static const SharedFacets dome = sharedFacets(roundFrom(0));
    return dome;
}

const SharedFacets& unitTube() {
    static const SharedFacets tube = [] {
        Facets facets;
        addBand(facets, {{0.5, -0.5}, {1, 0}}, {{0.5, 0.5}, {1, 0}});
        addRim(facets, -0.5);
        addRim(facets, 0.5);
        for (int side = 0; side < sidesOfRound; side += sidesOfRound / 4) {
            facets.edges.push_back({turned({0.5, -0.5}, side), turned({0.5, 0.5}, side)});
        }
        return sharedFacets(std::move(facets));
    }();
    return tube;
}

const SharedFacets& unitCylinder() {
    static const SharedFacets cylinder = [] {
        Facets facets = *unitTube();
        addBand(facets, {{0, -0.5}, {0, -1}}, {{0.5, -0.5}, {0, -1}});
        addBand(facets, {{0.5, 0.5}, {0, 1}}, {{0, 0.5}, {0, 1}});
        return sharedFacets(std::move(facets));
    }();
    return cylinder;
}

const SharedFacets& unitCone() {
    static const SharedFacets cone = [] {
        Facets facets;
        const Vec2 slope = glm::normalize(Vec2(1, 0.5));
        addBand(facets, {{0, -0.5}, {0, -1}}, {{0.5, -0.5}, {0, -1}});
        addBand(facets, {{0.5, -0.5}, slope}, {{0, 0.5}, slope});
        addRim(facets, -0.5);
        return sharedFacets(std::move(facets));
    }();
    return cone;
}

const SharedFacets& unitSquare() {
    static const SharedFacets square = [] {
        Facets facets;
        addSquare(facets, Vec3(0), {0, 0, 0.5}, {0.5, 0, 0});
        facets.findEdges();
        return sharedFacets(std::move(facets));
    }();
    return square;
}

} // namespace tiltyard
