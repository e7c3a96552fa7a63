#pragma once

#include "core/animation/ModelSet.h"
#include "core/model/Project.h"

#include <any>
#include <map>
#include <mutex>

namespace tiltyard {

/// The results of reports' trials, each with all that it was worked out from. Any thread may use it.
class ReportCache {
public:
    /// The result of the trial of that name, if it last ran on equal ingredients and the same models.
    std::any find(const std::string& name, const Project& ingredients, const ModelSet& models);

    void keep(const std::string& name, const Project& ingredients, const ModelSet& models, std::any result);

    /// How many trials have had to run.
    std::size_t misses() const;

private:
    struct Entry {
        Project ingredients;
        std::vector<SharedModel> models;
        std::any result;
    };

    mutable std::mutex mutex_;
    std::map<std::string, Entry> entries_;
    std::size_t misses_ = 0;
};

} // namespace tiltyard
