#include "core/model/KeyedSources.h"

#include "core/animation/Model.h"

namespace tiltyard::inline model {
namespace {

constexpr std::string_view keyedPrefix = "keyed:";

} // namespace

std::string keyedSourceOf(std::string_view clip) {
    return std::string(keyedPrefix).append(clip);
}

bool isKeyedSource(std::string_view source) {
    return source.starts_with(keyedPrefix);
}

std::vector<SharedModel> keyedModelsIn(const ModelSet& models) {
    std::vector<SharedModel> keyed;
    const ModelSet::Models& all = models.models();
    for (auto each = all.lower_bound(keyedPrefix); each != all.end() && isKeyedSource(each->first); ++each) {
        // A bundle may have been tampered with.
        const SharedModel skeleton = models.find(keyedSkeletonSource);
        if (skeleton && each->second->clips.size() == 1 && each->second->skeleton.size() == skeleton->skeleton.size()) {
            keyed.push_back(each->second);
        }
    }
    return keyed;
}

} // namespace tiltyard::inline model
