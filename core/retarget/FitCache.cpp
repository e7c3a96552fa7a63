#include "core/retarget/FitCache.h"

#include <algorithm>
#include <map>

namespace tiltyard::retarget {

namespace {

/// Guessing a map takes far longer than shaping a swing, which asks for a dozen bones.
HumanoidMap humanoidMapOf(const SharedModel& model, const std::vector<BoneOverride>& overrides) {
    struct Known {
        std::weak_ptr<const Model> model;
        std::vector<BoneOverride> overrides;
        HumanoidMap map;
    };
    constexpr std::size_t maxKnown = 128;
    static std::mutex lock;
    static std::list<Known> known;
    const std::scoped_lock guard(lock);
    const auto found = std::ranges::find_if(
        known, [&](const Known& each) { return each.model.lock() == model && each.overrides == overrides; });
    if (found == known.end()) {
        known.push_front({model, overrides, mapHumanoid(*model, overrides)});
        known.resize(std::min(known.size(), maxKnown));
    } else {
        known.splice(known.begin(), known, found);
    }
    return known.front().map;
}

} // namespace

struct FitCache::Entry {
    /// All that a fit depends on.
    struct Key {
        SharedModel target;
        SharedModel source;
        double scale = 1;
        double facing = 0;
        Sockets sockets;
        std::vector<BoneOverride> humanoid;

        bool operator==(const Key&) const = default;
    };

    Key key;
    std::once_flag made;
    std::shared_ptr<const Retargeter> retargeter;
    bool targetIsHumanoid = false;
    std::mutex lock;
    std::map<std::string, std::shared_ptr<const Clip>> clips;

    /// The last version of each clip that is not the source's own, such as a keyed one, and its fit.
    std::map<std::string, std::pair<Clip, std::shared_ptr<const Clip>>> otherClips;
};

std::shared_ptr<FitCache::Entry> FitCache::entryFor(const Character& character, const SharedModel& target,
                                                    const SharedModel& source) const {
    constexpr std::size_t maxEntries = 128;
    const Entry::Key key{target, source, character.scale, character.facing, character.sockets, character.humanoid};
    std::shared_ptr<Entry> entry;
    {
        const std::scoped_lock guard(lock_);
        const auto found = std::ranges::find_if(entries_, [&](const auto& each) { return each->key == key; });
        if (found == entries_.end()) {
            entries_.emplace_front(std::make_shared<Entry>())->key = key;
            entries_.resize(std::min(entries_.size(), maxEntries));
        } else {
            entries_.splice(entries_.begin(), entries_, found);
        }
        entry = entries_.front();
    }
    std::call_once(entry->made, [&] {
        entry->retargeter = Retargeter::between(source, character, target);
        entry->targetIsHumanoid = entry->retargeter || mapHumanoid(*target, character.humanoid).isComplete();
    });
    return entry;
}

bool FitCache::canPlay(const Character& character, const SharedModel& target, const SharedModel& source) const {
    return entryFor(character, target, source)->targetIsHumanoid;
}

std::shared_ptr<const Clip> FitCache::fitted(const Character& character, const SharedModel& target,
                                             const SharedModel& source, const Clip& clip) const {
    const std::shared_ptr<Entry> entry = entryFor(character, target, source);
    if (!entry->retargeter) {
        return nullptr;
    }
    const std::scoped_lock guard(entry->lock);
    if (source->findClip(clip.name) != &clip) {
        auto& [original, fit] = entry->otherClips[clip.name];
        if (!fit || original != clip) {
            fit = std::make_shared<const Clip>(entry->retargeter->fit(clip));
            original = clip;
        }
        return fit;
    }
    std::shared_ptr<const Clip>& kept = entry->clips[clip.name];
    if (!kept) {
        kept = std::make_shared<const Clip>(entry->retargeter->fit(clip));
    }
    return kept;
}

std::shared_ptr<const Retargeter> FitCache::retargeter(const Character& character, const SharedModel& target,
                                                       const SharedModel& source) const {
    return entryFor(character, target, source)->retargeter;
}

int FitCache::jointOfBone(const Character& character, const SharedModel& model, std::string_view bone) const {
    const std::optional<HumanBone> named = humanBoneNamed(bone);
    return named ? humanoidMapOf(model, character.humanoid)[*named] : noJoint;
}

const FitCache& fitCache() {
    static const FitCache cache;
    return cache;
}

} // namespace tiltyard::retarget
