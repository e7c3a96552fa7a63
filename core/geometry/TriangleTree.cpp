#include "core/geometry/TriangleTree.h"

#include "core/geometry/BoundsTreeTraversal.h"
#include "core/geometry/Random.h"

namespace tiltyard::inline geometry {
namespace {

constexpr std::size_t trianglesPerEntryNode = 48;

/// The triangle with the smallest value so far. The lowest index wins a tie.
struct BestTriangle {
    double value;
    int triangle = -1;

    bool update(double candidate, std::uint32_t index) {
        if (candidate < value || (candidate == value && index < static_cast<std::uint32_t>(triangle))) {
            value = candidate;
            triangle = static_cast<int>(index);
            return true;
        }
        return false;
    }
};

bool nearAnEdge(const Triangle& triangle, const Vec3& point) {
    const double totalArea = triangle.area();
    return std::min({Triangle{triangle.a, triangle.b, point}.area(), Triangle{triangle.b, triangle.c, point}.area(),
                     Triangle{triangle.c, triangle.a, point}.area()}) < totalArea * 1e-8;
}

/// True only if the triangle's plane is clearly further than `distance` from all of the segment.
bool planeIsBeyond(const Triangle& triangle, const Segment& segment, double distance) {
    const Vec3 normal = triangle.areaNormal();
    const double size = lengthSquared(normal);
    const double from = glm::dot(segment.from - triangle.a, normal);
    const double to = glm::dot(segment.to - triangle.a, normal);
    const double clear = distance + 1e-5;
    // A sliver's normal is mostly rounding.
    return std::min({from * from, from * to, to * to}) > clear * clear * size &&
           size > 1e-8 * lengthSquared(triangle.b - triangle.a) * lengthSquared(triangle.c - triangle.a);
}

/// Maps the boxes that a traversal reports to their triangles.
template <class Test>
struct TriangleVisitor {
    const TriangleMesh& mesh;
    const TrianglePatch* patches;
    Test test;

    void expect(std::uint32_t node) const { prefetch(patches[node]); }

    double operator()(std::uint32_t index, std::uint32_t slot) const {
        const TrianglePatch& patch = patches[slot / 8];
        return test(patch.holds(slot % 8) ? patch.triangle(slot % 8) : mesh.triangle(index), index);
    }
};

} // namespace

template <class Test>
auto TriangleTree::triangleVisitor(const Test& test) const {
    return TriangleVisitor<Test>{mesh_, patches_.data(), test};
}

TriangleTree::TriangleTree(TriangleMesh mesh) : mesh_(std::move(mesh)) {
    const auto boxOf = [this](std::uint32_t index) {
        const Triangle triangle = mesh_.triangle(index);
        return std::isfinite(lengthSquared(triangle.centre())) ? triangle.bounds() : Bounds{};
    };
    boxes_ = BoundsTree(mesh_.triangles.size(), boxOf, mesh_.triangles.size() / trianglesPerEntryNode);
    patches_.reserve(boxes_.nodes().size());
    for (const BoundsTree::Node& node : boxes_.nodes()) {
        patches_.emplace_back(node, mesh_);
    }
}

// The commonest queries are flattened: they are so short that passing vectors through memory would show.
[[gnu::flatten]] std::optional<Impact> TriangleTree::raycast(const Segment& ray) const {
    BestTriangle first{1};
    Vec3 area{0};
    boxes_.traverseSweep(
        {ray.from, ray.from}, ray.span(), triangleVisitor([&](const Triangle& triangle, std::uint32_t index) {
            if (const auto fraction = intersectRay(triangle, ray); fraction && first.update(*fraction, index)) {
                area = triangle.areaNormal();
            }
            return first.value;
        }));
    if (first.triangle < 0) {
        return std::nullopt;
    }
    const Vec3 normal = area * std::copysign(1 / glm::length(area), -glm::dot(area, ray.span()));
    return Impact{first.value, ray.at(first.value), normal, first.triangle};
}

[[gnu::flatten]] std::optional<Impact> TriangleTree::sweep(const Capsule& capsule, const Vec3& move) const {
    BestTriangle first{1};
    std::optional<Impact> result;
    boxes_.traverseSweep(capsule.bounds(), move, triangleVisitor([&](const Triangle& triangle, std::uint32_t index) {
                             const auto impact = tiltyard::sweep(triangle, capsule, move, first.value);
                             if (impact && first.update(impact->fraction, index)) {
                                 result = impact;
                                 result->triangle = first.triangle;
                             }
                             return first.value;
                         }));
    return result;
}

[[gnu::flatten]] std::optional<Separation> TriangleTree::nearest(const Segment& segment, double maxDistance,
                                                                 const TriangleFilter& filter) const {
    BestTriangle best{maxDistance};
    std::optional<Separation> result;
    boxes_.traverseNearest(segment.bounds(), std::max(maxDistance, 0.0),
                           triangleVisitor([&](const Triangle& triangle, std::uint32_t index) {
                               if (!planeIsBeyond(triangle, segment, std::max(best.value, 0.0)) &&
                                   (!filter || filter(triangle))) {
                                   if (const Separation separation = separationFrom(triangle, segment);
                                       best.update(separation.distance, index)) {
                                       result = separation;
                                       result->triangle = best.triangle;
                                   }
                               }
                               return std::max(best.value, 0.0);
                           }));
    return result;
}

void TriangleTree::crossings(const Segment& ray, std::vector<double>& fractions) const {
    boxes_.traverseSweep({ray.from, ray.from}, ray.span(),
                         triangleVisitor([&](const Triangle& triangle, std::uint32_t) {
                             if (const auto fraction = intersectRay(triangle, ray)) {
                                 fractions.push_back(*fraction);
                             }
                             return 1.0;
                         }));
}

int TriangleTree::windingNumber(const Vec3& point) const {
    if (!bounds().contains(point)) {
        return 0;
    }
    // A ray through an edge would count two faces as one crossing, so another direction is tried.
    Random directions(1);
    int count = 0;
    bool ambiguous = true;
    for (int attempt = 0; attempt < 8 && ambiguous; ++attempt) {
        const Vec3 direction{directions.between(-0.3, 0.3), 1, directions.between(-0.3, 0.3)};
        const Segment ray{point, point + direction * (bounds().high.y - point.y + 1)};
        count = 0;
        ambiguous = false;
        boxes_.traverseSweep({point, point}, ray.span(), triangleVisitor([&](const Triangle& triangle, std::uint32_t) {
                                 if (const auto fraction = intersectRay(triangle, ray)) {
                                     count += glm::dot(triangle.areaNormal(), direction) > 0 ? 1 : -1;
                                     ambiguous = ambiguous || nearAnEdge(triangle, ray.at(*fraction));
                                 }
                                 return 1.0;
                             }));
    }
    return count;
}

} // namespace tiltyard::inline geometry
