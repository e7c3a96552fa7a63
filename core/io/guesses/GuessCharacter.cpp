#include "core/animation/Mirror.h"
#include "core/animation/Skin.h"
#include "core/animation/Words.h"
#include "core/io/Guesses.h"
#include "core/io/guesses/Rounding.h"

#include <algorithm>

namespace tiltyard {
namespace {

/// From the least likely holder of a weapon to the most.
enum class HoldsWeapon : std::uint8_t { No, Arm, Wrist, Hand, Socket };

HoldsWeapon holdsWeapon(std::string_view name) {
    if (hasWord(name, {"ik", "ctrl", "control", "pole", "target", "twist", "roll", "end", "thumb", "index", "middle",
                       "ring", "pinky", "little", "finger"})) {
        return HoldsWeapon::No;
    }
    return hasWord(name, {"socket", "slot", "handslot", "weapon", "grip", "prop", "attach"}) ? HoldsWeapon::Socket
           : hasWord(name, {"hand", "palm", "fist", "righthand", "lefthand"})                ? HoldsWeapon::Hand
           : hasWord(name, {"wrist"})                                                        ? HoldsWeapon::Wrist
           : hasWord(name, {"fore", "lowerarm"})                                             ? HoldsWeapon::Arm
                                                                                             : HoldsWeapon::No;
}

/// A model read as a person, in the pose in which it was bound.
class Physique {
public:
    explicit Physique(const Model& model) : model_(model), skeleton_(model.skeleton), bind_(bindMatrices(model)) {}

    /// To the nearest quarter turn, from where its left side is.
    double yaw() const {
        const Vec3 leftward = leftwardIn(skeleton_, bind_);
        return 90 * guessedTo(yawOf(directionOr(glm::cross(leftward, worldUp), {0, 0, 1})) / 90, 1);
    }

    int holder(BodySide side) const {
        int best = noJoint;
        HoldsWeapon bestKind = HoldsWeapon::No;
        for (int joint = 0; joint < skeleton_.size(); ++joint) {
            const HoldsWeapon kind = holdsWeapon(skeleton_[joint].name);
            if (kind > bestKind && sideOf(skeleton_[joint].name) == side) {
                best = joint;
                bestKind = kind;
            }
        }
        return best;
    }

    Socket socket(BodySide side, double scale) const {
        const int joint = holder(side);
        if (joint == noJoint) {
            return {};
        }
        const Transform frame = withoutScale(bind_[static_cast<std::size_t>(joint)]);
        const Quat intoJoint = glm::conjugate(frame.rotation);
        const Vec3 knuckles = alongForearm(joint, scale);
        if (holdsWeapon(skeleton_[joint].name) == HoldsWeapon::Socket) {
            // The artist has aimed the blade. Only the edge may need turning toward the knuckles.
            const double turn = 90 * guessedTo(wrapDegrees(yawOf(intoJoint * knuckles) + 90) / 90, 1);
            return {skeleton_[joint].name, Vec3(0), guessedDegrees(yawRotation(turn))};
        }
        const int middle = below(joint, {"middle", "finger"});
        const Vec3 fingers = middle == noJoint ? knuckles : directionOr(placeOf(middle) - frame.position, knuckles);
        const double palmLength = middle == noJoint ? 0.09 : scale * glm::distance(placeOf(middle), frame.position);
        const Vec3 thumb = thumbSide(joint);
        const Quat turn = aimed(directionOr(thumb - fingers * glm::dot(thumb, fingers), worldUp), fingers);
        const Vec3 inFist =
            turn * Vec3(-std::clamp(0.9 * palmLength, 0.06, 0.2), 0, side == BodySide::Right ? 0.028 : -0.028);
        return {skeleton_[joint].name, guessedTo(intoJoint * inFist, 1000), guessedDegrees(intoJoint * turn)};
    }

    /// The lowest joint of the trunk that carries the weapon hand and no leg.
    std::string upperBody() const {
        std::string lowest;
        for (int joint = holder(BodySide::Right); joint != noJoint; joint = skeleton_[joint].parent) {
            if (below(joint, {"thigh", "leg", "upleg", "upperleg", "foot"}) != noJoint) {
                break;
            }
            if (hasWord(skeleton_[joint].name, {"spine", "chest", "torso", "abdomen", "waist"})) {
                lowest = skeleton_[joint].name;
            }
        }
        return lowest;
    }

    std::vector<std::string> wornMeshes() const {
        const int hands[] = {holder(BodySide::Right), holder(BodySide::Left)};
        std::vector<std::string> worn;
        for (const Mesh& mesh : model_.meshes) {
            const bool inHand = !mesh.skinned &&
                                !hasWord(mesh.name, {"hand", "finger", "thumb", "glove", "gauntlet", "fore", "palm"}) &&
                                std::ranges::any_of(hands, [&](int hand) {
                                    return hand != noJoint && skeleton_.isWithin(mesh.joint, hand);
                                });
            const bool named =
                !mesh.skinned && hasWord(mesh.name, {"sword", "shield", "axe", "dagger", "weapon", "spear"});
            if ((inHand || named) && std::ranges::find(worn, mesh.name) == worn.end()) {
                worn.push_back(mesh.name);
            }
        }
        return worn.size() < model_.meshNames().size() ? worn : std::vector<std::string>{};
    }

private:
    Vec3 placeOf(int joint) const { return bind_[static_cast<std::size_t>(joint)][3]; }

    int below(int top, std::initializer_list<std::string_view> words) const {
        for (int joint = top + 1; joint < skeleton_.size(); ++joint) {
            if (skeleton_.isWithin(joint, top) && hasWord(skeleton_[joint].name, words)) {
                return joint;
            }
        }
        return noJoint;
    }

    Vec3 alongForearm(int joint, double scale) const {
        int elbow = joint;
        while (skeleton_[elbow].parent != noJoint && scale * glm::distance(placeOf(elbow), placeOf(joint)) < 0.2) {
            elbow = skeleton_[elbow].parent;
        }
        return directionOr(placeOf(joint) - placeOf(elbow), -worldUp);
    }

    /// Without fingers to go by, the thumb points forward, as it does in a T or an A.
    Vec3 thumbSide(int hand) const {
        const int index = below(hand, {"index"});
        const int little = below(hand, {"pinky", "little"});
        return index == noJoint || little == noJoint ? facing(yaw()) : placeOf(index) - placeOf(little);
    }

    const Model& model_;
    const Skeleton& skeleton_;
    std::vector<Mat4> bind_;
};

} // namespace

Character guessCharacter(const Model& model, const std::string& source) {
    const Physique physique(model);
    Character character;
    character.source = source;
    character.hiddenMeshes = physique.wornMeshes();
    const double tall = restSkin(model, {{}, character.hiddenMeshes}).size().y;
    character.scale = scaleToward(tall, character.height, 1.2);
    if (tall * character.scale > 1) {
        character.height = guessedTo(tall * character.scale, 20);
    }
    character.facing = guessedDegrees(yawRotation(-physique.yaw())).y;
    character.sockets.right = physique.socket(BodySide::Right, character.scale);
    character.sockets.left = physique.socket(BodySide::Left, character.scale);
    character.upperBody = physique.upperBody();

    std::vector<std::string> clipNames;
    for (const Clip& clip : model.clips) {
        clipNames.push_back(clip.name);
    }
    character.clips = guessClipRoles(clipNames);
    std::erase_if(character.clips, [](const ClipAlias& alias) { return alias.name == alias.clip; });
    return character;
}

} // namespace tiltyard
