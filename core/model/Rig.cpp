#include "core/model/Rig.h"

#include "core/animation/Mirror.h"
#include "core/model/ClipFitter.h"
#include "core/model/Defaults.h"
#include "core/model/KeyedSources.h"
#include "core/model/MannequinBones.h"

#include <algorithm>
#include <mutex>
#include <set>
#include <tuple>

namespace tiltyard::inline model {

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

struct Rig::Impl {
    struct ResolvedSocket {
        int joint = noJoint;
        Transform offset;
    };

    Character character;
    SharedModel model;
    std::vector<std::pair<std::string, SharedModel>> clipModels;
    std::vector<SharedModel> keyedModels;
    SharedModel keyedSkeleton;
    const ClipFitter* fitter = nullptr;
    ResolvedSocket right;
    ResolvedSocket left;
    int upperBody = noJoint;
    Quat facing = noRotation;

    /// Clips of other files and variants, made when first asked for.
    mutable std::map<std::tuple<const Clip*, bool, bool>, std::shared_ptr<const Clip>> clipCache;
    mutable std::mutex clipCacheMutex;

    const ResolvedSocket& socketFor(Hand hand) const { return hand == Hand::Left ? left : right; }

    Transform inActorSpace(const Transform& inModel) const {
        return {facing * (inModel.position * character.scale), facing * inModel.rotation};
    }

    std::shared_ptr<const Clip> borrowed(const SharedModel& owner, const Clip& original) const {
        const auto fitted = fitter ? fitter->fitted(character, model, owner, original) : nullptr;
        return fitted ? fitted : std::make_shared<const Clip>(retargeted(original, owner->skeleton, model->skeleton));
    }

    const Clip* clipVariant(const SharedModel& owner, const Clip& original, ClipVariant variant) const {
        const bool own = owner == model;
        if (own && !variant.mirror && !variant.inPlace) {
            return &original;
        }
        const std::scoped_lock lock(clipCacheMutex);
        std::shared_ptr<const Clip>& clip = clipCache[{&original, variant.mirror, variant.inPlace}];
        if (!clip) {
            clip = own ? std::shared_ptr<const Clip>(model, &original) : borrowed(owner, original);
            if (variant.mirror) {
                clip = std::make_shared<const Clip>(mirrored(*model, *clip));
            }
            if (variant.inPlace) {
                clip = std::make_shared<const Clip>(withoutRootMotion(model->skeleton, *clip));
            }
        }
        return clip.get();
    }
};

Rig::Rig() : Rig(Character{}, ModelSet{}) {}

Rig::Rig(const Character& character, const ModelSet& models) {
    const auto impl = std::make_shared<Impl>();
    impl_ = impl;
    impl->character = character;
    impl->model = models.find(character.source);
    impl->facing = yawRotation(character.facing);
    if (impl->model) {
        impl->fitter = models.fitter();
        impl->keyedModels = keyedModelsIn(models);
        impl->keyedSkeleton = models.find(keyedSkeletonSource);
        impl->clipModels.emplace_back(character.source, impl->model);
        for (const std::string& source : character.clipSources) {
            if (const SharedModel clipModel = models.find(source)) {
                impl->clipModels.emplace_back(source, clipModel);
            }
        }
    }
    const auto resolveSocket = [&](const Socket& socket, std::string_view defaultJoint) {
        return Impl::ResolvedSocket{skeleton().find(socket.joint.empty() ? defaultJoint : socket.joint),
                                    transformOf(socket)};
    };
    impl->right = resolveSocket(character.sockets.right, "socket.r");
    impl->left = resolveSocket(character.sockets.left, "socket.l");
    impl->upperBody = skeleton().find(character.upperBody);
}

const Character& Rig::character() const {
    return impl_->character;
}

bool Rig::hasModel() const {
    return impl_->model != nullptr;
}

const Model& Rig::model() const {
    static const Model none;
    return impl_->model ? *impl_->model : none;
}

SharedModel Rig::sharedModel() const {
    return impl_->model;
}

const Skeleton& Rig::skeleton() const {
    return model().skeleton;
}

const Clip* Rig::clip(std::string_view name, ClipVariant variant) const {
    const ClipOrigin origin = originOf(name);
    return origin.clip ? impl_->clipVariant(origin.model, *origin.clip, variant) : nullptr;
}

ClipOrigin Rig::originOf(std::string_view name) const {
    const std::vector<ClipAlias>& aliases = character().clips;
    const auto alias = std::ranges::find(aliases, name, &ClipAlias::name);
    const std::string_view wanted = alias == aliases.end() ? name : alias->clip;
    for (const SharedModel& keyed : impl_->keyedModels) {
        if (keyed->clips.front().name == wanted && playsKeyedClips()) {
            return {keyedSourceOf(wanted), impl_->keyedSkeleton, &keyed->clips.front()};
        }
    }
    for (const auto& [source, owner] : impl_->clipModels) {
        if (const Clip* found = owner->findClip(wanted)) {
            return {source, owner, found};
        }
    }
    return {};
}

const Clip* Rig::clip(ClipRole role) const {
    using enum ClipRole;
    static const std::map<ClipRole, std::vector<ClipRole>> fallbacks = {
        {Walk, {Run, Idle}},  {Run, {Walk, Idle}},  {Crouch, {Idle}},    {CrouchWalk, {Walk, Crouch, Idle}},
        {Jump, {Fall, Idle}}, {Fall, {Jump, Idle}}, {Swim, {Fall, Idle}}};
    const Clip* found = clip(keyOf(role));
    if (const auto others = fallbacks.find(role); others != fallbacks.end()) {
        for (const ClipRole other : others->second) {
            found = found ? found : clip(keyOf(other));
        }
    }
    return found;
}

std::vector<std::string> Rig::clipNames() const {
    std::vector<std::string> names;
    std::set<std::string_view> seen;
    for (const auto& [source, owner] : impl_->clipModels) {
        for (const Clip& each : owner->clips) {
            if (seen.insert(each.name).second) {
                names.push_back(each.name);
            }
        }
    }
    for (const SharedModel& keyed : impl_->keyedModels) {
        if (const std::string& name = keyed->clips.front().name; playsKeyedClips() && seen.insert(name).second) {
            names.push_back(name);
        }
    }
    return names;
}

bool Rig::playsKeyedClips() const {
    const SharedModel& source = impl_->keyedSkeleton;
    return source &&
           (source == impl_->model || (impl_->fitter && impl_->fitter->canPlay(character(), impl_->model, source)));
}

int Rig::socketJoint(Hand hand) const {
    return impl_->socketFor(hand).joint;
}

int Rig::upperBody() const {
    return impl_->upperBody;
}

Mat4 Rig::modelToActor() const {
    return JointPose{Vec3(0), impl_->facing, Vec3(character().scale)}.matrix();
}

Transform Rig::joint(const Mat4& matrix) const {
    return impl_->inActorSpace(withoutScale(matrix));
}

Transform Rig::joint(std::span<const Layer> layers, int index) const {
    return index == noJoint ? Transform{} : impl_->inActorSpace(modelTransform(skeleton(), layers, index));
}

Transform Rig::socket(std::span<const Layer> layers, Hand hand) const {
    return joint(layers, socketJoint(hand)) * impl_->socketFor(hand).offset;
}

int Rig::findJoint(std::string_view name) const {
    const int joint = skeleton().find(name);
    return joint != noJoint ? joint : jointOfBone(name);
}

int Rig::jointOfBone(std::string_view bone) const {
    if (impl_->fitter) {
        return impl_->fitter->jointOfBone(character(), impl_->model, bone);
    }
    const auto named = std::ranges::find(character().humanoid, bone, &BoneOverride::bone);
    if (named != character().humanoid.end()) {
        return skeleton().find(named->joint);
    }
    // A bundle names the bones of its characters. A fighter that has none is the mannequin.
    return character().source == mannequin().source ? skeleton().find(mannequinJointOf(bone)) : noJoint;
}

WeaponAttachment Rig::attachment(Hand hand, bool mirrored, const Transform& grip) const {
    const Hand other = hand == Hand::Left ? Hand::Right : Hand::Left;
    const auto& held = impl_->socketFor(mirrored && socketJoint(other) != noJoint ? other : hand);
    return {held.joint, held.offset * grip};
}

Transform Rig::weapon(std::span<const Layer> layers, Hand hand, const Weapon& held, bool mirrored) const {
    const WeaponAttachment attached = attachment(hand, mirrored, transformOf(held.grip));
    return joint(layers, attached.joint) * attached.offset;
}

RootMotionTrack Rig::rootMotionOf(const Clip& played) const {
    return {skeleton(), played, impl_->facing, character().scale};
}

Transform transformOf(const Socket& socket) {
    return {socket.position, rotationFromDegrees(socket.rotation)};
}

Transform transformOf(const Grip& grip) {
    return {grip.position, rotationFromDegrees(grip.rotation)};
}

} // namespace tiltyard::inline model
