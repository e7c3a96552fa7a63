#pragma once

#include "core/animation/Model.h"

#include <functional>

// Modelling by code: every part is a closed tube through a series of loops.
namespace tiltyard::forge {

enum class Paint : std::uint8_t { Team, Ivory, Dark, Steel, Iron, Brass, Leather, Wood, Straw };

/// A cross-section at height `y`, by its half sizes.
struct Ring {
    double y = 0;
    double halfX = 0;
    double halfZ = halfX;
    double z = 0;
};

struct Finish {
    int sides = 12;
    double squareness = 2; ///< 2 is an ellipse, and more is nearer to a rectangle.
    bool smooth = true;
};

/// A corner of a flat part in the XY plane.
struct Corner {
    double x = 0;
    double y = 0;
    double halfThickness = 0;
};

/// A point follows `joint`, and by `share` the joint `other` instead.
struct Attachment {
    int joint = 0;
    int other = 0;
    double share = 0;
};

class Sculpt {
public:
    /// With more than one joint the result is skinned, to a skeleton whose last joint holds the meshes.
    explicit Sculpt(Skeleton skeleton);
    explicit Sculpt(const std::string& name);

    /// These hold for the parts that follow.
    Sculpt& paint(Paint colour);
    Sculpt& frame(const Vec3& position, const Vec3& degrees = Vec3(0));
    Sculpt& attach(int joint);
    Sculpt& attach(std::function<Attachment(const Vec3&)> byPlace);
    Sculpt& mirror(bool acrossX);

    Sculpt& lathe(const std::vector<Ring>& rings, const Finish& finish = {});
    Sculpt& ball(const Vec3& centre, const Vec3& radii, int sides = 10);
    Sculpt& block(const Vec3& centre, const Vec3& size, double bevel);

    /// The outline must be in view of its own centre, where the part is `halfThickness` thick to each side.
    Sculpt& plate(const std::vector<Corner>& outline, double halfThickness);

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
    std::function<Attachment(const Vec3&)> attachment_ = [](const Vec3&) { return Attachment{}; };
};

} // namespace tiltyard::forge
