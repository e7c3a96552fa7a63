#pragma once

#include "core/geometry/Segment.h"
#include "core/retarget/HumanoidMap.h"

#include <array>
#include <span>
#include <vector>

namespace tiltyard::retarget {

/// For each joint, the rigid motion that takes it from the reference pose to another pose, in actor space. Unlike a
/// joint's own transform it does not depend on the axes that the rig gives the joint.
using JointMotions = std::vector<Transform>;

template <class T>
struct BySide {
    T left{};
    T right{};

    T& operator[](BodySide side) { return side == BodySide::Left ? left : right; }
    const T& operator[](BodySide side) const { return side == BodySide::Left ? left : right; }
};

struct Limb {
    HumanBone upper = HumanBone::Hips;
    HumanBone lower = HumanBone::Hips;
    HumanBone end = HumanBone::Hips;
};

Limb armOf(BodySide side);
Limb legOf(BodySide side);

/// A capsule of the head or the trunk.
struct BodyPart {
    HumanBone bone = HumanBone::Hips;
    Capsule shape;
};

struct FootShape {
    std::vector<Vec3> outline; ///< The points that may touch the ground. They move with the foot, not with its toes.
    std::vector<Vec3> toes;    ///< The same of the toes, where those have a joint.
    Vec3 toeTip{0};
    double ankleHeight = 0;
};

/// Where a weapon lies in a hand: along +Y, with its edge toward -X.
struct HandGrip {
    int joint = noJoint;
    Transform socket;
};

/// A humanoid measured in its reference pose, in actor space.
///
/// Each bone has an *anatomical frame*, which means the same on every rig. Those of the trunk, the head and the feet
/// have X to the left, Y up and Z forward while the body stands. Those of the limbs have X along the bone, and the
/// elbow or knee bends about Z.
struct MeasuredHumanoid {
    const Model* model = nullptr;
    HumanoidMap map;
    Mat4 modelToActor{1};
    std::vector<Mat4> reference;
    Quat upright = noRotation; ///< The trunk's anatomical frame.
    std::array<Quat, humanBoneCount> frames{};
    BySide<FootShape> feet;
    BySide<HandGrip> grips;
    BySide<Quat> palms; ///< Y is the thumb's side, and -X runs along the fingers.
    std::vector<BodyPart> parts;
    double height = 0;

    Vec3 position(int joint) const { return reference[static_cast<std::size_t>(joint)][3]; }
    Vec3 position(HumanBone bone) const { return position(map[bone]); }
    const Quat& frame(HumanBone bone) const { return frames[static_cast<std::size_t>(bone)]; }
    double length(const Limb& limb) const;

    /// The mean of the two.
    double legLength() const;

    /// Halfway between the hip joints.
    Vec3 pelvis() const;

    /// The topmost bone of the spine, or else the hips.
    HumanBone chest() const;
};

/// The map must be complete, and the model must outlive the body.
MeasuredHumanoid measureBody(const Model& model, const HumanoidMap& map, const Mat4& modelToActor);

/// Model space to actor space for a model that is no character of the project: upright, facing +Z as its clips do, and
/// of a human's height.
Mat4 naturalPlacement(const Model& model, const HumanoidMap& map);

/// The height of the lowest of the points after that motion. Of none it is infinite.
double lowestOf(std::span<const Vec3> points, const Transform& motion);

/// A body in one pose.
class PosedBody {
public:
    PosedBody(const MeasuredHumanoid& body, JointMotions motions) : body_(&body), motions_(std::move(motions)) {}

    const Transform& motion(int joint) const { return motions_[static_cast<std::size_t>(joint)]; }
    const Transform& motion(HumanBone bone) const { return motion(body_->map[bone]); }
    Vec3 position(HumanBone bone) const { return motion(bone) * body_->position(bone); }
    Quat frame(HumanBone bone) const { return motion(bone).rotation * body_->frame(bone); }
    Vec3 pelvis() const;
    Transform socket(BodySide side) const { return motion(body_->grips[side].joint) * body_->grips[side].socket; }
    Capsule shape(const BodyPart& part) const { return {motion(part.bone) * part.shape.axis, part.shape.radius}; }

    /// The height of the foot's lowest point. Toes that dip into the ground count as lying on it.
    double soleHeight(BodySide side) const;

    /// Moves the whole body.
    void transform(const Transform& by);

    const MeasuredHumanoid& body() const { return *body_; }

private:
    const MeasuredHumanoid* body_;
    JointMotions motions_;
};

/// The most degrees that the head, the hips or a bone of a limb turns from one pose to the other.
double widestTurn(const PosedBody& a, const PosedBody& b);

/// The body at each of `times` in one of its own clips.
std::vector<PosedBody> posesOf(const MeasuredHumanoid& body, const Clip& clip, std::span<const double> times);

} // namespace tiltyard::retarget
