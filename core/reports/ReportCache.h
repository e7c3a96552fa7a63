#pragma once

#include "core/animation/ModelSet.h"
#include "core/model/Project.h"

#include <any>
#include <map>
#include <mutex>

namespace tiltyard::reports {

/// The results of report jobs, each stored with its inputs. Thread-safe.
class ReportCache {
public:
    /// The result of the job with that key, if it last ran on equal inputs and the same models.
    std::any find(const std::string& key, const Project& inputs, const ModelSet& models);

    void store(const std::string& key, const Project& inputs, const ModelSet& models, std::any result);

    /// How many jobs have had to run.
    std::size_t misses() const;

private:
    struct Entry {
        Project inputs;
        std::vector<SharedModel> models;
        std::any result;
    };

    mutable std::mutex mutex_;
    std::map<std::string, Entry> entries_;
    std::size_t misses_ = 0;
};

} // namespace tiltyard::reports
