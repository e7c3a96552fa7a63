#pragma once

#include "core/model/Record.h"

namespace tiltyard::inline model {

struct BoxShape {
    Vec3 size{1};

    bool operator==(const BoxShape&) const = default;
};

struct SphereShape {
    double radius = 0.5;

    TILTYARD_RECORD(SphereShape);
};

struct CylinderShape {
    double radius = 0.5;
    double height = 1;

    TILTYARD_RECORD(CylinderShape);
};

struct ModelShape {
    std::string source;

    bool operator==(const ModelShape&) const = default;
};

struct MeshShape {
    std::vector<Vec3> vertices;
    std::vector<std::vector<int>> faces; ///< Flat polygons, anticlockwise from outside.

    TILTYARD_RECORD(MeshShape);
};

using Shape = std::variant<BoxShape, SphereShape, CylinderShape, ModelShape, MeshShape>;

struct MaterialSurface {
    std::string material;
    Surface surface = Surface::Default;

    TILTYARD_RECORD(MaterialSurface);
};

struct Solid {
    std::string name;
    Shape shape;
    Vec3 position{0};
    Vec3 rotation{0};
    Vec3 scale{1}; ///< Of a model or mesh shape only; the others have sizes.
    std::optional<Surface> surface;
    std::vector<MaterialSurface> materials;
    std::vector<std::string> omittedMeshes; ///< Of a model shape. They are neither drawn nor collided with.
    std::string mover;
    std::string group;
    bool hidden = false;
    bool locked = false;
    std::string note;
    bool collisionOnly = false;
    std::string unrealClass;
    std::string unrealProperties; ///< Lines of T3D.

    TILTYARD_RECORD(Solid);
};

/// A model in the palette, from which solids are placed. It takes no part in the simulation.
struct KitPiece {
    std::string name;
    std::string source;
    double scale = 1;
    std::string note;

    TILTYARD_RECORD(KitPiece);
};

struct DefaultVolume {
    Vec3 gravity{0, -9.81, 0};
    double groundFriction = 8;
    double fluidFriction = 0;
    double terminalVelocity = 50;

    TILTYARD_RECORD(DefaultVolume);
};

struct Volume {
    std::string name;
    Shape shape;
    Vec3 position{0};
    Vec3 rotation{0};
    Vec3 scale{1}; ///< Of a model or mesh shape only; the others have sizes.
    std::string mover;
    int priority = 0;
    bool physics = true;
    bool water = false;
    std::optional<Vec3> gravity;
    std::optional<double> groundFriction;
    std::optional<double> fluidFriction;
    std::optional<double> terminalVelocity;
    Vec3 current{0};
    double damagePerSecond = 0;
    bool clearsPickups = false;
    bool movesProjectiles = false;
    std::optional<std::string> locationName;
    int locationPriority = 0;
    std::string entrySound;
    std::string exitSound;
    std::string group;
    bool hidden = false;
    bool locked = false;
    std::string note;
    std::string unrealClass;
    std::string unrealProperties; ///< Lines of T3D.

    TILTYARD_RECORD(Volume);
};

/// A flat, rippling patch that wets the feet but is no volume.
struct FluidSurface {
    std::string name;
    Vec3 position{0};
    double yaw = 0;
    Vec2 size{2};
    std::string group;
    bool hidden = false;
    bool locked = false;
    std::string note;

    TILTYARD_RECORD(FluidSurface);
};

/// Where a mover is at one time, relative to where it was placed.
struct MoverKey {
    double at = 0;
    Vec3 offset{0};
    Vec3 rotation{0};

    TILTYARD_RECORD(MoverKey);
};

/// A keyframed path. Items that name it as their `mover` are placed as they stand at zero offset and rotation.
struct Mover {
    std::string name;
    Vec3 position{0}; ///< The pivot.
    std::vector<MoverKey> keys;
    Repeat repeat = Repeat::BackAndForth;
    bool ease = false;
    std::string mover;
    std::string group;
    bool hidden = false;
    bool locked = false;
    std::string note;

    TILTYARD_RECORD(Mover);
};

/// The volume's physics, with what it leaves out taken from `fallback`.
DefaultVolume physicsOf(const Volume& volume, const DefaultVolume& fallback);

/// The location that the volume names, which is empty if it names none.
std::string locationNameOf(const Volume& volume);

} // namespace tiltyard::inline model
