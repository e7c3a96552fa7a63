#pragma once

#include "core/model/Moves.h"

namespace tiltyard::inline model {

/// A fighter's movement parameters.
struct Locomotion {
    double runSpeed = 4.5;
    double walkScale = 0.4;
    double swimSpeed = 2.5;
    double acceleration = 40;
    double airControl = 0.35;
    double jumpSpeed = 4.8;
    double dodgeSpeed = 8;
    double dodgeLift = 2.2;
    double stepHeight = 0.45;
    double maxSlope = 46;
    double crouchScale = 0.7;
    double buoyancy = 0.99;
    double dropHeight = 4;

    TILTYARD_RECORD(Locomotion);
};

struct Socket {
    std::string joint;
    Vec3 position{0};
    Vec3 rotation{0};

    TILTYARD_RECORD(Socket);
};

struct Sockets {
    Socket right;
    Socket left;

    TILTYARD_RECORD(Sockets);
};

/// A character's own clip for a role (`idle`, `run`) or for a name that attacks and guards use.
struct ClipAlias {
    std::string name;
    std::string clip;

    TILTYARD_RECORD(ClipAlias);
};

/// The joint that is one bone of a humanoid, in place of the guessed one.
struct BoneOverride {
    std::string bone;  ///< VRM's name for it, such as `leftUpperArm`.
    std::string joint; ///< Empty if the model has no such bone.

    TILTYARD_RECORD(BoneOverride);
};

/// A gait's clips for travel other than forward. Any may be empty.
struct DirectionalClips {
    std::string left;
    std::string right;
    std::string back;

    TILTYARD_RECORD(DirectionalClips);
};

struct Gaits {
    DirectionalClips walk;
    DirectionalClips run;
    DirectionalClips crouchWalk;

    TILTYARD_RECORD(Gaits);
};

/// A capsule on a joint, in metres along the joint's axes.
struct HurtZone {
    std::string name;
    std::string joint;
    Vec3 from{0};
    Vec3 to{0};
    double radius = 0.15;
    double damageScale = 1;
    std::string note;

    TILTYARD_RECORD(HurtZone);
};

struct Character {
    std::string name;
    std::string source = "builtin:mannequin";
    double scale = 1;
    double facing = 0;
    double radius = 0.35;
    double height = 1.8;
    Sockets sockets;
    std::vector<ClipAlias> clips;
    std::vector<std::string> clipSources;
    std::vector<BoneOverride> humanoid;
    std::string upperBody;
    Gaits gaits;
    std::vector<std::string> hiddenMeshes;
    std::vector<HurtZone> hurtZones;
    std::optional<Locomotion> locomotion;
    std::string table; ///< For when its hands are empty.
    std::string note;

    TILTYARD_RECORD(Character);
};

struct Grip {
    Vec3 position{0};
    Vec3 rotation{0};

    TILTYARD_RECORD(Grip);
};

struct Bone {
    std::string name;
    Vec3 position{0};
    std::string note;

    TILTYARD_RECORD(Bone);
};

struct Trace {
    std::string from;
    std::string to;
    double damageScale = 1;

    TILTYARD_RECORD(Trace);
};

/// One stamp of the brush that paints a weapon's striking part, in the model's space. Later ones cover earlier ones.
struct PaintStamp {
    Vec3 position{0};
    double radius = 0.05;
    bool strikes = true;

    TILTYARD_RECORD(PaintStamp);
};

struct Weapon {
    std::string name;
    std::string source;
    std::string node; ///< This weapon's node in a file of several weapons. Empty is the whole file.
    double scale = 1;
    Grip grip;
    std::vector<Bone> bones;
    std::optional<std::vector<Trace>> traces;
    double traceRadius = 0.02;
    double damage = 20;
    std::string table;
    bool shield = false;
    bool twoHanded = false;
    bool flipGrip = false;
    std::vector<PaintStamp> strikingPart;
    double coverageTolerance = 0.08;
    std::string note;
    std::string group;

    TILTYARD_RECORD(Weapon);
};

/// Where a bone is in the weapon's own space, in metres.
inline Vec3 scaledPosition(const Weapon& weapon, const Bone& bone) {
    return bone.position * weapon.scale;
}

/// The weapon's own traces or, if it lists none, its bones joined in order.
std::vector<Trace> tracesOf(const Weapon& weapon);

} // namespace tiltyard::inline model
