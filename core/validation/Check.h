#pragma once

#include "core/animation/ModelSet.h"
#include "core/io/CancelCheck.h"
#include "core/model/invariants/Invariants.h"

#include <functional>
#include <span>

namespace tiltyard::validation {

/// One rule about a project. A name may dangle and a model may be missing.
struct Check {
    std::string_view id; ///< Such as `unused-bone`. Scripts see it.
    std::function<std::vector<Problem>(const Project&, const ModelSet&)> run;
    bool needsValidProject = true; ///< It is left out while the project breaks an invariant.
    std::size_t weight = 1;        ///< Its share of the progress bar, which one that may bake needs more of.
};

/// The broken invariants and what `checks` find, errors first. It is safe on any thread.
/// Once cancelled, it starts no further check.
std::vector<Problem> runChecks(std::span<const Check> checks, const Project& project, const ModelSet& models,
                               const io::CancelCheck& cancelled = {});

bool hasErrors(std::span<const Problem> problems);

} // namespace tiltyard::validation
