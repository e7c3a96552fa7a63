#pragma once

#include "core/animation/Model.h"

#include <functional>

// Procedural modelling: every part is a closed tube through a series of loops.
namespace tiltyard::armoury {

enum class Paint : std::uint8_t { Team, Ivory, Dark, Steel, Iron, Brass, Leather, Wood, Straw };

/// A cross-section at height `y`, by its half sizes.
struct Ring {
    double y = 0;
    double halfX = 0;
    double halfZ = halfX;
    double z = 0;
};

struct LatheOptions {
    int sides = 12;
    double squareness = 2; ///< 2 is an ellipse, and more is nearer to a rectangle.
    bool smooth = true;
};

/// A corner of a flat part in the XY plane.
struct OutlinePoint {
    double x = 0;
    double y = 0;
    double halfThickness = 0;
};

/// A vertex follows `other` by `weight`, and `joint` by the remainder.
struct SkinWeights {
    int joint = 0;
    int other = 0;
    double weight = 0;
};

class MeshBuilder {
public:
    /// With more than one joint the result is skinned, to a skeleton whose last joint holds the meshes.
    explicit MeshBuilder(Skeleton skeleton);
    explicit MeshBuilder(const std::string& name);

    /// These apply to the parts that follow.
    MeshBuilder& paint(Paint colour);
    MeshBuilder& frame(const Vec3& position, const Vec3& degrees = Vec3(0));
    MeshBuilder& attach(int joint);
    MeshBuilder& attach(std::function<SkinWeights(const Vec3&)> weightsAt);
    MeshBuilder& mirror(bool acrossX);

    MeshBuilder& lathe(const std::vector<Ring>& rings, const LatheOptions& options = {});
    MeshBuilder& ball(const Vec3& centre, const Vec3& radii, int sides = 10);
    MeshBuilder& block(const Vec3& centre, const Vec3& size, double bevel);

    /// The outline must be star-shaped about its centre, where the part is `halfThickness` thick to each side.
    MeshBuilder& plate(const std::vector<OutlinePoint>& outline, double halfThickness);

    const Model& model() const { return model_; }

private:
    using Loop = std::vector<Vec3>;

    void addTube(std::vector<Loop> loops, bool smooth);
    Vertex vertexAt(const Vec3& position, const Vec3& normal) const;
    Mesh& paintedMesh();

    Model model_;
    Paint paint_ = Paint::Ivory;
    Transform frame_;
    bool mirrored_ = false;
    std::function<SkinWeights(const Vec3&)> weightsAt_ = [](const Vec3&) { return SkinWeights{}; };
};

} // namespace tiltyard::armoury
