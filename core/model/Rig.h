#pragma once

#include "core/animation/Model.h"
#include "core/animation/ModelSet.h"
#include "core/animation/Pose.h"
#include "core/animation/RootMotionTrack.h"
#include "core/model/Combat.h"

namespace tiltyard::inline model {

/// What a fighter's body is doing, each with a clip. The keys are `idle`, `crouchWalk` and so on.
enum class ClipRole : std::uint8_t { Idle, Walk, Run, Crouch, CrouchWalk, Jump, Fall, Swim, Hit, Death };

std::span<const Choice> choicesOf(ClipRole);

struct ClipVariant {
    bool mirror = false;
    bool inPlace = false; ///< Without its root motion.
};

/// A clip as its file has it.
struct ClipOrigin {
    std::string source; ///< The character's own, one of its `clipSources`, or a keyed clip's.
    SharedModel model;
    const Clip* clip = nullptr;
};

/// A weapon lies at `joint * offset`.
struct WeaponAttachment {
    int joint = noJoint;
    Transform offset; ///< `socket * grip`.
};

/// A character with its models resolved. Copies share everything, any thread may use one, and its clips live as long as
/// any copy does. *Actor space* has the feet at the origin and faces +Z. A weapon bone's world position is
///
///     actor * rig.weapon(layers, hand, weapon) * scaledPosition(weapon, bone)
class Rig {
public:
    /// A character whose model is missing gives a rig with no joints and no clips.
    Rig(const Character& character, const ModelSet& models);
    Rig();

    const Character& character() const;
    bool hasModel() const;
    const Model& model() const;
    SharedModel sharedModel() const;
    const Skeleton& skeleton() const;

    /// Looks in the character's `clips`, the project's keyed clips, its model, and its `clipSources` in order. Null if
    /// none has it. It takes a lock, so look a clip up once and keep the pointer.
    const Clip* clip(std::string_view name, ClipVariant variant = {}) const;

    /// Where `clip` finds that name. Its `clip` is null if no file has it.
    ClipOrigin originOf(std::string_view name) const;

    /// The role's clip or, for one that loops, the nearest that the character has: `run`, `walk`, `idle`. May be null.
    const Clip* clip(ClipRole role) const;

    /// The clips of the model, of `clipSources` and the keyed ones, without the character's own names for them.
    std::vector<std::string> clipNames() const;

    /// Whether it is a humanoid, to which keyed clips can be fitted.
    bool playsKeyedClips() const;

    /// The joint that holds that hand's weapon, or `noJoint`. `Both` is the right hand. A socket that names no joint
    /// takes the model's `socket.r` or `socket.l`.
    int socketJoint(Hand hand) const;

    /// The joint of that name, or the one that is that humanoid bone, such as `rightFoot`. Otherwise `noJoint`.
    int findJoint(std::string_view name) const;

    /// The joint that is that humanoid bone, whatever the joints are named. Otherwise `noJoint`.
    int jointOfBone(std::string_view bone) const;

    /// The joint that `character.upperBody` names, or `noJoint`.
    int upperBody() const;

    /// Model space to actor space: the character's `scale`, and a rotation of `facing` about Y.
    Mat4 modelToActor() const;

    /// A joint in actor space with its scale removed, from its model matrix.
    Transform joint(const Mat4& matrix) const;
    Transform joint(std::span<const Layer> layers, int index) const;

    /// `joint * socket` in actor space. Without a socket joint it is the socket alone.
    Transform socket(std::span<const Layer> layers, Hand hand) const;

    /// Where the weapon of `hand` hangs. While a mirrored clip plays the weapons change hands, so that the swing is the
    /// mirror image of the plain one. `hand`, like a window's, still means the main (right) or the other weapon.
    WeaponAttachment attachment(Hand hand, bool mirrored, const Transform& grip) const;

    /// `joint * socket * grip` in actor space.
    Transform weapon(std::span<const Layer> layers, Hand hand, const Weapon& held, bool mirrored = false) const;

    /// In actor space.
    RootMotionTrack rootMotionOf(const Clip& played) const;

private:
    struct Impl;
    std::shared_ptr<const Impl> impl_;
};

Transform transformOf(const Socket& socket);
Transform transformOf(const Grip& grip);

} // namespace tiltyard::inline model
