#include "core/model/Rig.h"

#include "core/animation/Mirror.h"

#include <algorithm>
#include <mutex>
#include <set>
#include <tuple>

namespace tiltyard {

std::span<const Choice> choicesOf(ClipRole) {
    static constexpr Choice choices[] = {
        {"idle", TY_TEXT("ClipRole", "Idle")},
        {"walk", TY_TEXT("ClipRole", "Walk")},
        {"run", TY_TEXT("ClipRole", "Run")},
        {"crouch", TY_TEXT("ClipRole", "Crouch")},
        {"crouchWalk", TY_TEXT("ClipRole", "Crouched walk")},
        {"jump", TY_TEXT("ClipRole", "Jump")},
        {"fall", TY_TEXT("ClipRole", "Fall")},
        {"swim", TY_TEXT("ClipRole", "Swim")},
        {"hit", TY_TEXT("ClipRole", "Hit")},
        {"death", TY_TEXT("ClipRole", "Death")},
    };
    return choices;
}

struct Rig::Parts {
    struct Holder {
        int joint = noJoint;
        Transform offset;
    };

    Character character;
    SharedModel model;
    std::vector<SharedModel> clipModels;
    Holder right;
    Holder left;
    int upperBody = noJoint;
    Quat facing = noRotation;

    /// Clips of other files and variants, made when first asked for.
    mutable std::map<std::tuple<const Clip*, bool, bool>, Clip> madeClips;
    mutable std::mutex madeClipsLock;

    const Holder& holder(Hand hand) const { return hand == Hand::Left ? left : right; }

    Transform inActorSpace(const Transform& inModel) const {
        return {facing * (inModel.position * character.scale), facing * inModel.rotation};
    }

    const Clip* made(const Model& owner, const Clip& original, ClipVariant variant) const {
        const bool own = &owner == model.get();
        if (own && !variant.mirror && !variant.inPlace) {
            return &original;
        }
        const std::scoped_lock lock(madeClipsLock);
        const auto [entry, isNew] = madeClips.try_emplace({&original, variant.mirror, variant.inPlace});
        if (isNew) {
            Clip& clip = entry->second;
            clip = own ? original : retargeted(original, owner.skeleton, model->skeleton);
            if (variant.mirror) {
                clip = mirrored(*model, clip);
            }
            if (variant.inPlace) {
                clip = withoutTravel(model->skeleton, clip);
            }
        }
        return &entry->second;
    }
};

Rig::Rig() : Rig(Character{}, ModelSet{}) {}

Rig::Rig(const Character& character, const ModelSet& models) {
    const auto parts = std::make_shared<Parts>();
    parts_ = parts;
    parts->character = character;
    parts->model = models.find(character.source);
    parts->facing = yawRotation(character.facing);
    if (parts->model) {
        parts->clipModels.push_back(parts->model);
        for (const std::string& source : character.clipSources) {
            if (const SharedModel further = models.find(source)) {
                parts->clipModels.push_back(further);
            }
        }
    }
    const auto holderOf = [&](const Socket& socket, std::string_view usual) {
        return Parts::Holder{skeleton().find(socket.joint.empty() ? usual : socket.joint), transformOf(socket)};
    };
    parts->right = holderOf(character.sockets.right, "socket.r");
    parts->left = holderOf(character.sockets.left, "socket.l");
    parts->upperBody = skeleton().find(character.upperBody);
}

const Character& Rig::character() const {
    return parts_->character;
}

bool Rig::hasModel() const {
    return parts_->model != nullptr;
}

const Model& Rig::model() const {
    static const Model none;
    return parts_->model ? *parts_->model : none;
}

SharedModel Rig::sharedModel() const {
    return parts_->model;
}

const Skeleton& Rig::skeleton() const {
    return model().skeleton;
}

const Clip* Rig::clip(std::string_view name, ClipVariant variant) const {
    const std::vector<ClipAlias>& aliases = character().clips;
    const auto alias = std::ranges::find(aliases, name, &ClipAlias::name);
    for (const SharedModel& owner : parts_->clipModels) {
        if (const Clip* found = owner->findClip(alias == aliases.end() ? name : alias->clip)) {
            return parts_->made(*owner, *found, variant);
        }
    }
    return nullptr;
}

const Clip* Rig::clip(ClipRole role) const {
    using enum ClipRole;
    static const std::map<ClipRole, std::vector<ClipRole>> standIns = {
        {Walk, {Run, Idle}},  {Run, {Walk, Idle}},  {Crouch, {Idle}},    {CrouchWalk, {Walk, Crouch, Idle}},
        {Jump, {Fall, Idle}}, {Fall, {Jump, Idle}}, {Swim, {Fall, Idle}}};
    const Clip* found = clip(keyOf(role));
    if (const auto others = standIns.find(role); others != standIns.end()) {
        for (const ClipRole other : others->second) {
            found = found ? found : clip(keyOf(other));
        }
    }
    return found;
}

std::vector<std::string> Rig::clipNames() const {
    std::vector<std::string> names;
    std::set<std::string_view> seen;
    for (const SharedModel& owner : parts_->clipModels) {
        for (const Clip& each : owner->clips) {
            if (seen.insert(each.name).second) {
                names.push_back(each.name);
            }
        }
    }
    return names;
}

int Rig::socketJoint(Hand hand) const {
    return parts_->holder(hand).joint;
}

int Rig::upperBody() const {
    return parts_->upperBody;
}

Mat4 Rig::placement() const {
    return JointPose{Vec3(0), parts_->facing, Vec3(character().scale)}.matrix();
}

Transform Rig::joint(const Mat4& matrix) const {
    return parts_->inActorSpace(withoutScale(matrix));
}

Transform Rig::joint(std::span<const Layer> layers, int index) const {
    return index == noJoint ? Transform{} : parts_->inActorSpace(modelPlace(skeleton(), layers, index));
}

Transform Rig::socket(std::span<const Layer> layers, Hand hand) const {
    return joint(layers, socketJoint(hand)) * parts_->holder(hand).offset;
}

Transform Rig::weapon(std::span<const Layer> layers, Hand hand, const Weapon& held) const {
    return socket(layers, hand) * transformOf(held.grip);
}

Vec3 Rig::travel(const Clip& played, double time) const {
    return parts_->facing * (travelAt(skeleton(), played, time) * character().scale);
}

Transform transformOf(const Socket& socket) {
    return {socket.position, rotationFromDegrees(socket.rotation)};
}

Transform transformOf(const Grip& grip) {
    return {grip.position, rotationFromDegrees(grip.rotation)};
}

} // namespace tiltyard
