#include "core/posing/KeyedModels.h"

#include "core/animation/Model.h"
#include "core/model/ConstValueRef.h"
#include "core/model/KeyedSources.h"
#include "core/model/invariants/Invariants.h"
#include "core/posing/KeyPoses.h"
#include "core/posing/MannequinSkeleton.h"

#include <mutex>

namespace tiltyard::posing {
namespace {

/// `skeleton` is the mannequin's as it is imported, with its joints in another order.
SharedModel bakeModel(const KeyedClip& keyed, const Skeleton& skeleton) {
    // A value out of range is an error that stops the simulation, so its clip needs only a name.
    const bool inRange = valuesOutOfRange(ConstValueRef(keyed)).empty();
    Clip baked = bakeClip(inRange ? keyed : KeyedClip{.name = keyed.name});
    std::vector<Track> tracks(skeleton.joints.size());
    for (std::size_t joint = 0; joint < tracks.size(); ++joint) {
        if (const int own = mannequinSkeleton().find(skeleton.joints[joint].name); own != noJoint) {
            tracks[joint] = std::move(baked.tracks[static_cast<std::size_t>(own)]);
        }
    }
    baked.tracks = std::move(tracks);
    Model model{.skeleton = skeleton};
    model.clips.push_back(std::move(baked));
    return std::make_shared<const Model>(std::move(model));
}

SharedModel cachedModel(const KeyedClip& keyed, const Skeleton& skeleton) {
    struct Baked {
        KeyedClip from;
        std::weak_ptr<const Model> model;
    };
    static std::mutex lock;
    static std::vector<Baked> cache;
    const std::scoped_lock guard(lock);
    for (const Baked& baked : cache) {
        const bool same =
            baked.from.name == keyed.name && baked.from.keys == keyed.keys && baked.from.liftFeet == keyed.liftFeet;
        if (SharedModel model = same ? baked.model.lock() : nullptr; model && model->skeleton == skeleton) {
            return model;
        }
    }
    std::erase_if(cache, [](const Baked& baked) { return baked.model.expired(); });
    SharedModel model = bakeModel(keyed, skeleton);
    cache.push_back({keyed, model});
    return model;
}

} // namespace

ModelSet withKeyedClips(const ModelSet& models, const Items<KeyedClip>& clips) {
    ModelSet result = models;
    for (const auto& [source, model] : models.models()) {
        if (isKeyedSource(source)) {
            result.erase(source);
        }
    }
    const SharedModel mannequin = models.find(keyedSkeletonSource);
    for (const KeyedClip& clip : clips) {
        if (mannequin && !clip.name.empty()) {
            result.set(keyedSourceOf(clip.name), cachedModel(clip, mannequin->skeleton));
        }
    }
    return result;
}

} // namespace tiltyard::posing
