#include "core/reports/ReportCache.h"

#include "core/io/ModelLibrary.h"
#include "core/model/KeyedSources.h"

namespace tiltyard::reports {

namespace {

std::vector<SharedModel> modelsUsedBy(const Project& project, const ModelSet& models) {
    std::vector<SharedModel> used = keyedModelsIn(models);
    for (const std::string& source : io::modelSources(project)) {
        used.push_back(models.find(source));
    }
    return used;
}

} // namespace

std::any ReportCache::find(const std::string& key, const Project& inputs, const ModelSet& models) {
    const std::vector<SharedModel> used = modelsUsedBy(inputs, models);
    const std::scoped_lock lock(mutex_);
    const auto found = entries_.find(key);
    if (found != entries_.end() && found->second.models == used && found->second.inputs == inputs) {
        return found->second.result;
    }
    ++misses_;
    return {};
}

void ReportCache::store(const std::string& key, const Project& inputs, const ModelSet& models, std::any result) {
    // Renames leave entries that nothing asks for again.
    constexpr std::size_t maxEntries = 20000;
    Entry entry{inputs, modelsUsedBy(inputs, models), std::move(result)};
    const std::scoped_lock lock(mutex_);
    if (entries_.size() >= maxEntries) {
        entries_.clear();
    }
    entries_.insert_or_assign(key, std::move(entry));
}

std::size_t ReportCache::misses() const {
    const std::scoped_lock lock(mutex_);
    return misses_;
}

} // namespace tiltyard::reports
