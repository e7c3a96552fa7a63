#include "core/analysis/reports/ReportCache.h"

#include "core/io/ModelLibrary.h"

namespace tiltyard {

namespace {

std::vector<SharedModel> modelsUsedBy(const Project& project, const ModelSet& models) {
    std::vector<SharedModel> used;
    for (const std::string& source : modelSources(project)) {
        used.push_back(models.find(source));
    }
    return used;
}

} // namespace

std::any ReportCache::find(const std::string& name, const Project& ingredients, const ModelSet& models) {
    const std::vector<SharedModel> used = modelsUsedBy(ingredients, models);
    const std::scoped_lock lock(mutex_);
    const auto found = entries_.find(name);
    if (found != entries_.end() && found->second.models == used && found->second.ingredients == ingredients) {
        return found->second.result;
    }
    ++misses_;
    return {};
}

void ReportCache::keep(const std::string& name, const Project& ingredients, const ModelSet& models, std::any result) {
    // Renames leave entries that nothing asks for again.
    constexpr std::size_t mostEntries = 20000;
    Entry entry{ingredients, modelsUsedBy(ingredients, models), std::move(result)};
    const std::scoped_lock lock(mutex_);
    if (entries_.size() >= mostEntries) {
        entries_.clear();
    }
    entries_.insert_or_assign(name, std::move(entry));
}

std::size_t ReportCache::misses() const {
    const std::scoped_lock lock(mutex_);
    return misses_;
}

} // namespace tiltyard
