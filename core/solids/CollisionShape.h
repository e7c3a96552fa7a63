#pragma once

#include "core/geometry/Primitives.h"
#include "core/geometry/TriangleTree.h"
#include "core/model/Level.h"

#include <map>

namespace tiltyard::inline animation {
class ModelSet;
} // namespace tiltyard::inline animation

namespace tiltyard::solids {

struct CollisionMesh;

/// Metres. A point this near a face counts as inside the shape.
inline constexpr double faceTolerance = 1e-4;

/// The collision geometry of a `Shape`, in local space: `restTransformOf(item).inverse()` takes a point there. Boxes,
/// spheres and cylinders are exact. It is immutable and cheap to copy.
class CollisionShape {
public:
    /// Empty: it contains no point and stops no ray. A missing model or a mesh with no faces is empty too.
    CollisionShape() = default;

    /// `scale` applies to a model or a mesh only. A model is taken in its rest pose, without `omittedMeshes`.
    CollisionShape(const Shape& shape, const Vec3& scale, const ModelSet& models,
                   const std::vector<std::string>& omittedMeshes = {});

    bool empty() const { return kind_ == Kind::Empty; }
    bool isMesh() const { return kind_ == Kind::Mesh; }
    Bounds bounds() const;

    /// Whether it has an inside. A mesh with holes has none, so it contains only the points of its faces.
    bool closed() const;

    /// Whether it is a closed mesh whose faces point inwards, as a room's do. As a solid, it is only a shell.
    bool isInverted() const;

    /// In cubic metres.
    double enclosedVolume() const;

    bool contains(const Vec3& point, double tolerance = faceTolerance) const;

    /// Signed distance from the surface: negative inside.
    double distance(const Vec3& point) const;

    /// Whether any of the capsule is inside it or on its surface.
    bool touches(const Capsule& capsule) const;

    /// Whether the region overlaps its bounds or, for a mesh, those of one of its triangles.
    bool mayOverlap(const Bounds& region) const;

    /// Adds every fraction at which the segment crosses the surface, in no order and perhaps twice.
    /// Between two neighbouring ones the segment is all inside or all outside.
    void crossings(const Segment& segment, std::vector<double>& fractions) const;

    /// A ray that starts inside a box, sphere or cylinder hits it at 0. A mesh is hit at its faces only.
    std::optional<Impact> raycast(const Segment& ray) const;

    /// A capsule that starts in contact is stopped only if it moves further in.
    std::optional<Impact> sweep(const Capsule& capsule, const Vec3& move) const;

    /// The separation of the segment, if within `maxDistance`. A mesh is measured at its faces only.
    std::optional<Separation> nearest(const Segment& segment, double maxDistance) const;

    /// The same for only the faces that `filter` accepts. If it rejects the nearest point of a curved surface, the rest
    /// is measured on the tessellation.
    std::optional<Separation> nearestFace(const Segment& segment, double maxDistance,
                                          const TriangleFilter& filter) const;

    /// How to get the capsule out, if it overlaps the shape or is inside it. The distance is of the capsule's axis.
    std::optional<Separation> penetration(const Capsule& capsule) const;

    /// For drawing and exports. Those of a box, sphere or cylinder face outwards and share their vertices.
    TriangleMesh triangles() const;

    /// One of a mesh's triangles, wound as in its source. Nothing for any other shape.
    std::optional<Triangle> triangleAt(int triangle) const;

    /// The name of the material of one of a model's triangles. Empty for any other shape.
    std::string_view materialOf(int triangle) const;

private:
    friend class CollisionShapeCache;
    enum class Kind : std::uint8_t { Empty, Box, Sphere, Cylinder, Mesh };

    double primitiveDistance(const Vec3& point) const;
    Separation primitiveSeparation(const Segment& segment) const;
    std::optional<Chord> primitiveChord(const Segment& segment) const;
    bool meshEncloses(const Vec3& point) const;

    Kind kind_ = Kind::Empty;
    Vec3 half_{0};
    std::shared_ptr<const CollisionMesh> mesh_;
};

/// Builds each collision mesh once. Keep one with the owner of the shapes, and pass it on when rebuilding after an
/// edit.
class CollisionShapeCache {
public:
    /// As `CollisionShape(shape, scale, models)`, but shared with an equal one from this cache or from `previous`.
    CollisionShape getOrCreate(const Shape& shape, const Vec3& scale, const ModelSet& models,
                               const CollisionShapeCache* previous = nullptr,
                               const std::vector<std::string>& omittedMeshes = {});

private:
    std::multimap<std::uint64_t, CollisionShape> meshes_;
};

/// The transform of a solid or a volume before its mover, if it has one, is applied.
inline Transform restTransformOf(const Solid& solid) {
    return {solid.position, rotationFromDegrees(solid.rotation)};
}

inline Transform restTransformOf(const Volume& volume) {
    return {volume.position, rotationFromDegrees(volume.rotation)};
}

} // namespace tiltyard::solids
