#include "core/animation/NameWords.h"
#include "core/animation/Skin.h"
#include "core/io/ImportGuesses.h"
#include "core/io/guesses/Rounding.h"

#include <algorithm>

namespace tiltyard::io {
namespace {

std::string_view fileNameIn(std::string_view source) {
    return source.substr(source.find_last_of("/\\:") + 1);
}

bool isShieldName(std::string_view name) {
    return hasWord(name, {"shield", "buckler"});
}

bool isPoleArmName(std::string_view name) {
    return hasWord(name, {"spear", "staff", "halberd", "lance", "scythe", "glaive", "pike", "trident"});
}

bool isWeaponName(std::string_view name) {
    return isShieldName(name) || isPoleArmName(name) ||
           hasWord(name, {"weapon", "sword", "longsword", "greatsword", "blade", "katana", "sabre", "saber", "rapier",
                          "claymore", "dagger", "knife", "ax", "battleaxe", "hammer", "warhammer", "mace", "club"});
}

bool isTwoHandedName(std::string_view name) {
    const std::vector<std::string> words = wordsOf(name);
    const auto twoHands = [](const std::string& a, const std::string& b) {
        return (a == "2" || a == "two") && (b == "h" || b.starts_with("hand"));
    };
    return isPoleArmName(name) || hasWord(name, {"great", "claymore", "twohand"}) ||
           std::ranges::adjacent_find(words, twoHands) != words.end();
}

double typicalLengthOf(std::string_view name) {
    return isShieldName(name)                               ? 0.7
           : hasWord(name, {"dagger", "knife"})             ? 0.55
           : isPoleArmName(name)                            ? 1.9
           : isTwoHandedName(name)                          ? 1.55
           : hasWord(name, {"ax", "mace", "club", "torch"}) ? 0.9
                                                            : 1.25;
}

/// The axes of a box from its longest side to its shortest. Of equal sides, Y comes first and then X.
std::array<int, 3> axesByLength(const Vec3& size) {
    const Vec3 weighted = size * Vec3(1.01, 1.02, 1);
    std::array axes{0, 1, 2};
    std::ranges::sort(axes, [&](int a, int b) { return weighted[a] > weighted[b]; });
    return axes;
}

/// The direction along `axis` in which the model extends farther from `from`, or `defaultSign` if about equally far.
Vec3 fartherSide(const Skin& skin, const Vec3& from, int axis, double defaultSign) {
    const double asymmetry = (skin.high + skin.low - 2.0 * from)[axis];
    Vec3 direction(0);
    direction[axis] = std::abs(asymmetry) < 0.08 * skin.size()[axis] ? defaultSign : std::copysign(1.0, asymmetry);
    return direction;
}

/// The origin, if the artist seems to have put it in the grip. Else the middle of the shaft, a hand from its end.
Vec3 guessGripPosition(const Skin& skin, int axis, const Vec3& toTip) {
    const double length = skin.size()[axis];
    const double butt = toTip[axis] > 0 ? skin.low[axis] : skin.high[axis];
    Vec3 low = skin.high;
    Vec3 high = skin.low;
    for (const Vec3& point : skin.points) {
        if (std::abs(point[axis] - butt) < 0.1 * length) {
            low = glm::min(low, point);
            high = glm::max(high, point);
        }
    }
    Vec3 shaft = (low + high) / 2.0;
    shaft[axis] = 0;
    const double originAlong = -butt * toTip[axis] / length;
    if (originAlong > 0.04 && originAlong < 0.47 && glm::length(shaft) < 0.08 * length) {
        return Vec3(0);
    }
    shaft[axis] = butt + 0.13 * length * toTip[axis];
    return shaft;
}

} // namespace

ModelKind guessKind(const Model& model, std::string_view source) {
    if (model.meshes.empty()) {
        return ModelKind::Clips;
    }
    constexpr int minSkinJoints = 8;
    const bool jointed = std::ranges::count_if(model.skeleton.joints, &Joint::inSkin) >= minSkinJoints;
    const bool named = isWeaponName(fileNameIn(source));
    if (jointed || (!model.clips.empty() && !named)) {
        return ModelKind::Character;
    }
    if (hasWord(fileNameIn(source), {"pillar", "column", "wall", "floor", "stair", "door", "beam", "level", "tile"})) {
        return ModelKind::Scenery;
    }
    const Vec3 size = restSkin(model).size();
    const std::array axes = axesByLength(size);
    const bool slender = size[axes[0]] > 2 * size[axes[1]] && size[axes[0]] > 5 * size[axes[2]];
    return named || slender || std::ranges::any_of(model.meshNames(), isWeaponName) ? ModelKind::Weapon
                                                                                    : ModelKind::Scenery;
}

Weapon guessWeapon(const Model& model, const std::string& source, const std::string& node,
                   std::optional<double> packScale) {
    const std::string_view name = node.empty() ? fileNameIn(source) : node;
    const Skin skin = restSkin(model, {node, {}});
    const auto [along, across, through] = axesByLength(skin.size());
    Weapon weapon{.source = source, .node = node, .shield = isShieldName(name), .twoHanded = isTwoHandedName(name)};
    if (!(skin.size()[along] > 0)) {
        return weapon;
    }
    const double timesTypical = packScale.value_or(0) * skin.size()[along] / typicalLengthOf(name);
    weapon.scale = timesTypical > 0.4 && timesTypical < 2 ? *packScale
                                                          : guessScale(skin.size()[along], typicalLengthOf(name), 1.35);

    const Vec3 toTip = fartherSide(skin, Vec3(0), along, 1);
    const bool surroundsOrigin =
        glm::clamp(Vec3(0), skin.low - 0.2 * skin.size(), skin.high + 0.2 * skin.size()) == Vec3(0);
    const Vec3 hand = !weapon.shield    ? guessGripPosition(skin, along, toTip)
                      : surroundsOrigin ? Vec3(0)
                                        : (skin.low + skin.high) / 2.0;
    const Vec3 upright = weapon.shield ? glm::abs(toTip) : toTip;
    const Vec3 edge =
        weapon.shield ? glm::cross(fartherSide(skin, hand, through, 1), upright) : fartherSide(skin, hand, across, -1);
    const Quat intoHand = glm::conjugate(socketRotation(upright, edge));
    weapon.grip = {roundGuess(intoHand * (-weapon.scale * hand), 1000), roundedDegrees(intoHand)};
    return weapon;
}

std::vector<std::string> separatePartsOf(const Model& model) {
    if (model.meshes.empty()) {
        return {};
    }
    const Skeleton& skeleton = model.skeleton;
    int shared = model.meshes.front().joint;
    for (const Mesh& mesh : model.meshes) {
        while (!skeleton.isInSubtree(mesh.joint, shared)) {
            shared = skeleton[shared].parent;
        }
    }
    std::vector<std::string> parts;
    for (const Mesh& mesh : model.meshes) {
        if (mesh.joint == shared || mesh.skinned) {
            return {};
        }
        int top = mesh.joint;
        while (skeleton[top].parent != shared) {
            top = skeleton[top].parent;
        }
        if (std::ranges::find(parts, skeleton[top].name) == parts.end()) {
            parts.push_back(skeleton[top].name);
        }
    }
    return parts;
}

} // namespace tiltyard::io
