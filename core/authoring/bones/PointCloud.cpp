#include "core/authoring/bones/PointCloud.h"

#include <glm/matrix.hpp>

#include <algorithm>

namespace tiltyard::authoring {
namespace {

/// The dominant eigenvector, by repeated squaring. In a near tie it prefers the model's own axes.
Vec3 dominantAxis(glm::dmat3 covariance) {
    for (int i = 0; i < 10; ++i) {
        const double trace = covariance[0][0] + covariance[1][1] + covariance[2][2];
        if (!(trace > 0)) {
            return worldUp;
        }
        covariance /= trace;
        covariance *= covariance;
    }
    int column = 1;
    for (const int other : {0, 2}) {
        column = covariance[other][other] > 1.01 * covariance[column][column] ? other : column;
    }
    return normalisedOr(covariance[column], worldUp);
}

} // namespace

Bounds boundsAround(std::span<const Vec3> points) {
    Bounds bounds;
    for (const Vec3& point : points) {
        bounds.include(point);
    }
    return bounds;
}

std::vector<Vec3> pointsIn(const Transform& frame, std::span<const Vec3> points) {
    const glm::dmat3 toLocal = glm::mat3_cast(glm::conjugate(frame.rotation));
    std::vector<Vec3> local;
    local.reserve(points.size());
    for (const Vec3& point : points) {
        local.push_back(toLocal * (point - frame.position));
    }
    return local;
}

std::vector<Bounds> sectionsOf(std::span<const Vec3> points, double from, double to, std::size_t count) {
    std::vector<Bounds> sections(count);
    for (const Vec3& point : points) {
        if (point.y >= from && point.y <= to) {
            const double fraction = to > from ? (point.y - from) / (to - from) : 0;
            sections[std::min(static_cast<std::size_t>(fraction * static_cast<double>(count)), count - 1)].include(
                point);
        }
    }
    const auto first = std::ranges::find_if(sections, [](const Bounds& section) { return !section.empty(); });
    Bounds last = first == sections.end() ? Bounds{Vec3(0), Vec3(0)} : *first;
    for (Bounds& section : sections) {
        last = section = section.empty() ? last : section;
    }
    return sections;
}

Vec3 farthestAlong(std::span<const Vec3> points, const Vec3& direction, double tolerance) {
    const Vec3 unit = glm::normalize(direction);
    double maxProjection = -HUGE_VAL;
    for (const Vec3& point : points) {
        maxProjection = std::max(maxProjection, glm::dot(point, unit));
    }
    Bounds ties;
    for (const Vec3& point : points) {
        if (glm::dot(point, unit) >= maxProjection - tolerance) {
            ties.include(point);
        }
    }
    return ties.empty() ? Vec3(0) : ties.centre() + unit * (maxProjection - glm::dot(ties.centre(), unit));
}

Transform principalFrame(std::span<const Vec3> points, std::span<const double> weights) {
    const auto weightOf = [&](std::size_t i) { return weights.empty() ? 1 : weights[i]; };
    Vec3 mean{0};
    double totalWeight = 0;
    for (std::size_t i = 0; i < points.size(); ++i) {
        mean += points[i] * weightOf(i);
        totalWeight += weightOf(i);
    }
    mean /= totalWeight;
    glm::dmat3 covariance(0);
    for (std::size_t i = 0; i < points.size(); ++i) {
        covariance += glm::outerProduct(points[i] - mean, points[i] - mean) * weightOf(i);
    }
    const Vec3 along = dominantAxis(covariance);
    const glm::dmat3 across = glm::dmat3(1) - glm::outerProduct(along, along);
    return {mean, rotationAlong(along, glm::cross(dominantAxis(across * covariance * across), along))};
}

Quat rotationAlong(const Vec3& along, const Vec3& thinAxis) {
    const Vec3 y = glm::normalize(along);
    const Vec3 x = normalisedOr(glm::cross(y, thinAxis), normalisedOr(glm::cross(y, Vec3(0.6, 0, 0.8)), Vec3(0, 1, 0)));
    return glm::quat_cast(glm::dmat3(x, y, glm::cross(x, y)));
}

double medianOf(std::vector<double> values) {
    if (values.empty()) {
        return 0;
    }
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

} // namespace tiltyard::authoring
