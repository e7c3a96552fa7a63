#pragma once

#include "core/geometry/Primitives.h"
#include "core/geometry/TriangleTree.h"
#include "core/model/Level.h"

#include <map>

namespace tiltyard {

class ModelSet;
struct MeshForm;

/// A face is inside its shape to within this many metres.
inline constexpr double faceTolerance = 1e-4;

/// The geometry of a `Shape`, in its own space: take a point there with `placeOf(item).inverse()`.
/// Boxes, spheres and cylinders are exact. It is cheap to copy and never changes.
class Form {
public:
    /// Nothing: it contains no point and stops no ray. So is the form of a missing model or a mesh with no faces.
    Form() = default;

    /// `scale` applies to a model or a mesh only. A model is taken in its rest pose.
    Form(const Shape& shape, const Vec3& scale, const ModelSet& models);

    bool empty() const { return kind_ == Kind::Nothing; }
    bool isMesh() const { return kind_ == Kind::Mesh; }
    Bounds bounds() const;

    /// Whether it has an inside. A mesh with holes has none, so it contains only the points of its faces.
    bool closed() const;

    /// Whether it is a closed mesh whose faces look inwards, as a room's do. As a solid, it is only a shell.
    bool hollow() const;

    /// In cubic metres.
    double enclosedSpace() const;

    bool contains(const Vec3& point, double tolerance = faceTolerance) const;

    /// From the surface: negative inside.
    double distance(const Vec3& point) const;

    /// Whether any of the capsule is inside it or on its surface.
    bool touches(const Capsule& capsule) const;

    /// Adds every fraction at which the segment crosses the surface, in no order and perhaps twice.
    /// Between two neighbouring ones the segment is all inside or all outside.
    void crossings(const Segment& segment, std::vector<double>& fractions) const;

    /// A ray that starts inside a box, sphere or cylinder meets it at 0. A mesh is met at its faces only.
    std::optional<Impact> ray(const Segment& ray) const;

    /// A capsule that starts in touch is stopped only if it moves further in.
    std::optional<Impact> sweep(const Capsule& capsule, const Vec3& move) const;

    /// How the segment lies to it, if within `reach`. A mesh is measured at its faces only.
    std::optional<Gap> nearest(const Segment& segment, double reach) const;

    /// The same for only the faces that `filter` takes. Where it refuses the nearest point of a curved surface,
    /// the rest is measured at its triangles.
    std::optional<Gap> nearestFace(const Segment& segment, double reach, const TriangleFilter& filter) const;

    /// How to get the capsule out, if it overlaps the form or is inside it. The distance is of the capsule's axis.
    std::optional<Gap> overlap(const Capsule& capsule) const;

    /// For drawing and exports. Those of a box, sphere or cylinder face outwards and share their vertices.
    TriangleMesh triangles() const;

    /// The name of the material of one of a model's triangles. Empty for any other shape.
    std::string_view materialOf(int triangle) const;

private:
    friend class FormCache;
    enum class Kind : std::uint8_t { Nothing, Box, Sphere, Cylinder, Mesh };

    double primitiveDistance(const Vec3& point) const;
    Gap primitiveGap(const Segment& segment) const;
    std::optional<Chord> primitiveChord(const Segment& segment) const;
    bool meshEncloses(const Vec3& point) const;

    Kind kind_ = Kind::Nothing;
    Vec3 half_{0};
    std::shared_ptr<const MeshForm> mesh_;
};

/// Makes each mesh's form once. Keep one with whatever holds the forms, and pass it when that is remade after an edit.
class FormCache {
public:
    /// As `Form(shape, scale, models)`, but shared with an equal one from this cache or from `earlier`.
    Form formOf(const Shape& shape, const Vec3& scale, const ModelSet& models, const FormCache* earlier = nullptr);

private:
    std::multimap<std::uint64_t, Form> meshes_;
};

/// Where a solid or a volume stands before its mover, if it has one, carries it off.
inline Transform placeOf(const Solid& solid) {
    return {solid.position, rotationFromDegrees(solid.rotation)};
}

inline Transform placeOf(const Volume& volume) {
    return {volume.position, rotationFromDegrees(volume.rotation)};
}

} // namespace tiltyard
