#include "core/animation/Mirror.h"
#include "core/animation/NameWords.h"
#include "core/animation/Skin.h"
#include "core/io/ImportGuesses.h"
#include "core/io/guesses/Rounding.h"
#include "core/retarget/Retargeter.h"

#include <algorithm>

namespace tiltyard::io {
namespace {

/// How likely a joint is to hold a weapon, in rising order.
enum class SocketRank : std::uint8_t { No, Arm, Wrist, Hand, Socket };

SocketRank socketRankOf(std::string_view name) {
    if (hasWord(name, {"ik", "ctrl", "control", "pole", "target", "twist", "roll", "end", "thumb", "index", "middle",
                       "ring", "pinky", "little", "finger"})) {
        return SocketRank::No;
    }
    return hasWord(name, {"socket", "slot", "handslot", "weapon", "grip", "prop", "attach"}) ? SocketRank::Socket
           : hasWord(name, {"hand", "palm", "fist", "righthand", "lefthand"})                ? SocketRank::Hand
           : hasWord(name, {"wrist"})                                                        ? SocketRank::Wrist
           : hasWord(name, {"fore", "lowerarm"})                                             ? SocketRank::Arm
                                                                                             : SocketRank::No;
}

/// What the names of its joints tell of a rig that is no whole humanoid, such as a pair of arms or a centaur.
class NamedRig {
public:
    explicit NamedRig(const Model& model) : skeleton_(model.skeleton), bind_(bindMatrices(model)) {}

    /// To the nearest quarter turn, from where its left side is.
    double yaw() const {
        const Vec3 leftward = leftDirectionOf(skeleton_, bind_);
        return 90 * roundGuess(yawOf(normalisedOr(glm::cross(leftward, worldUp), {0, 0, 1})) / 90, 1);
    }

    int socketJoint(BodySide side) const {
        int best = noJoint;
        SocketRank bestKind = SocketRank::No;
        for (int joint = 0; joint < skeleton_.size(); ++joint) {
            const SocketRank kind = socketRankOf(skeleton_[joint].name);
            if (kind > bestKind && sideOf(skeleton_[joint].name) == side) {
                best = joint;
                bestKind = kind;
            }
        }
        return best;
    }

    Socket socket(BodySide side, double scale) const {
        const int joint = socketJoint(side);
        if (joint == noJoint) {
            return {};
        }
        const Transform frame = withoutScale(bind_[static_cast<std::size_t>(joint)]);
        const Quat intoJoint = glm::conjugate(frame.rotation);
        const Vec3 knuckles = alongForearm(joint, scale);
        if (socketRankOf(skeleton_[joint].name) == SocketRank::Socket) {
            // The artist has aimed the blade. Only the edge may need turning toward the knuckles.
            const double rotation = 90 * roundGuess(wrapDegrees(yawOf(intoJoint * knuckles) + 90) / 90, 1);
            return {skeleton_[joint].name, Vec3(0), roundedDegrees(yawRotation(rotation))};
        }
        const int middle = findDescendant(joint, {"middle", "finger"});
        const Vec3 fingers = middle == noJoint ? knuckles : normalisedOr(positionOf(middle) - frame.position, knuckles);
        const double palmLength = middle == noJoint ? 0.09 : scale * glm::distance(positionOf(middle), frame.position);
        const Vec3 thumb = thumbSide(joint);
        const Quat rotation =
            socketRotation(normalisedOr(thumb - fingers * glm::dot(thumb, fingers), worldUp), fingers);
        const Vec3 inFist =
            rotation * Vec3(-std::clamp(0.9 * palmLength, 0.06, 0.2), 0, side == BodySide::Right ? 0.028 : -0.028);
        return {skeleton_[joint].name, roundGuess(intoJoint * inFist, 1000), roundedDegrees(intoJoint * rotation)};
    }

    /// The lowest joint of the trunk that carries the weapon hand and no leg.
    std::string upperBody() const {
        std::string lowest;
        for (int joint = socketJoint(BodySide::Right); joint != noJoint; joint = skeleton_[joint].parent) {
            if (findDescendant(joint, {"thigh", "leg", "upleg", "upperleg", "foot"}) != noJoint) {
                break;
            }
            if (hasWord(skeleton_[joint].name, {"spine", "chest", "torso", "abdomen", "waist"})) {
                lowest = skeleton_[joint].name;
            }
        }
        return lowest;
    }

private:
    Vec3 positionOf(int joint) const { return bind_[static_cast<std::size_t>(joint)][3]; }

    int findDescendant(int top, std::initializer_list<std::string_view> words) const {
        for (int joint = top + 1; joint < skeleton_.size(); ++joint) {
            if (skeleton_.isInSubtree(joint, top) && hasWord(skeleton_[joint].name, words)) {
                return joint;
            }
        }
        return noJoint;
    }

    Vec3 alongForearm(int joint, double scale) const {
        int elbow = joint;
        while (skeleton_[elbow].parent != noJoint &&
               scale * glm::distance(positionOf(elbow), positionOf(joint)) < 0.2) {
            elbow = skeleton_[elbow].parent;
        }
        return normalisedOr(positionOf(joint) - positionOf(elbow), -worldUp);
    }

    /// Without fingers to go by, the thumb points forward, as it does in a T-pose or an A-pose.
    Vec3 thumbSide(int hand) const {
        const int index = findDescendant(hand, {"index"});
        const int little = findDescendant(hand, {"pinky", "little"});
        return index == noJoint || little == noJoint ? facing(yaw()) : positionOf(index) - positionOf(little);
    }

    const Skeleton& skeleton_;
    std::vector<Mat4> bind_;
};

std::vector<std::string> equipmentMeshesOf(const Model& model, std::array<int, 2> hands) {
    std::vector<std::string> equipment;
    for (const Mesh& mesh : model.meshes) {
        const bool inHand = !hasWord(mesh.name, {"hand", "finger", "thumb", "glove", "gauntlet", "fore", "palm"}) &&
                            std::ranges::any_of(hands, [&](int hand) {
                                return hand != noJoint && model.skeleton.isInSubtree(mesh.joint, hand);
                            });
        const bool named = hasWord(mesh.name, {"sword", "shield", "axe", "dagger", "weapon", "spear"});
        if (!mesh.skinned && (inHand || named) && std::ranges::find(equipment, mesh.name) == equipment.end()) {
            equipment.push_back(mesh.name);
        }
    }
    return equipment.size() < model.meshNames().size() ? equipment : std::vector<std::string>{};
}

void guessSize(Character& character, const Model& model) {
    const double modelHeight = bindSkin(model, {{}, character.hiddenMeshes}).size().y;
    character.scale = guessScale(modelHeight, character.height, 1.2);
    if (modelHeight * character.scale > 1) {
        character.height = roundGuess(modelHeight * character.scale, 20);
    }
}

void guessFromNames(Character& character, const Model& model) {
    const NamedRig rig(model);
    character.hiddenMeshes =
        equipmentMeshesOf(model, {rig.socketJoint(BodySide::Right), rig.socketJoint(BodySide::Left)});
    guessSize(character, model);
    character.facing = roundedDegrees(yawRotation(-rig.yaw())).y;
    character.sockets.right = rig.socket(BodySide::Right, character.scale);
    character.sockets.left = rig.socket(BodySide::Left, character.scale);
    character.upperBody = rig.upperBody();
}

/// The lowest bone of the spine that carries the weapon hand and no leg.
std::string upperBodyOf(const Skeleton& skeleton, const retarget::HumanoidMap& map) {
    using enum retarget::HumanBone;
    for (const retarget::HumanBone bone : {Spine, Chest, UpperChest}) {
        if (map.has(bone) && skeleton.isInSubtree(map[RightHand], map[bone]) &&
            !skeleton.isInSubtree(map[RightUpperLeg], map[bone])) {
            return skeleton[map[bone]].name;
        }
    }
    return {};
}

void guessFromMap(Character& character, const Model& model, const retarget::HumanoidMap& map) {
    character.hiddenMeshes =
        equipmentMeshesOf(model, {map[retarget::HumanBone::RightHand], map[retarget::HumanBone::LeftHand]});
    guessSize(character, model);
    const Vec3 left = withoutScale(retarget::naturalPlacement(model, map)).rotation * Vec3(1, 0, 0);
    character.facing = roundedDegrees(yawRotation(yawOf(glm::cross(left, worldUp)))).y;
    const auto socketOn = [&](BodySide side) {
        const Socket exact = retarget::guessSocket(model, map, side, character.scale);
        return Socket{exact.joint, roundGuess(exact.position, 1000),
                      roundedDegrees(rotationFromDegrees(exact.rotation))};
    };
    character.sockets.right = socketOn(BodySide::Right);
    character.sockets.left = socketOn(BodySide::Left);
    character.upperBody = upperBodyOf(model.skeleton, map);
}

} // namespace

Character guessCharacter(const Model& model, const std::string& source) {
    Character character;
    character.source = source;
    if (const retarget::HumanoidMap map = retarget::mapHumanoid(model); map.isComplete()) {
        guessFromMap(character, model, map);
    } else {
        guessFromNames(character, model);
    }

    std::vector<std::string> clipNames;
    for (const Clip& clip : model.clips) {
        clipNames.push_back(clip.name);
    }
    character.clips = guessClipRoles(clipNames);
    std::erase_if(character.clips, [](const ClipAlias& alias) { return alias.name == alias.clip; });
    return character;
}

} // namespace tiltyard::io
