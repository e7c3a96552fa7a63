#pragma once

#include "core/io/Cancelled.h"
#include "core/model/soundness/Soundness.h"

#include <functional>
#include <span>

namespace tiltyard {

class ModelSet;

/// One rule. It may count on a project that `isSound`, but a name may dangle and a model may be missing.
struct Check {
    std::string_view id;                ///< Such as `unused-bone`. Scripts see it.
    Severity worst = Severity::Warning; ///< Only checks that can find errors run before a simulation or an export.
    std::function<std::vector<Problem>(const Project&, const ModelSet&)> run;
};

/// Runs every check. Errors come first. It is safe on any thread. Once cancelled, it starts no further check.
std::vector<Problem> checkProject(const Project& project, const ModelSet& models, const Cancelled& cancelled = {});

/// The errors alone, which is much quicker.
std::vector<Problem> errorsIn(const Project& project, const ModelSet& models);

bool hasErrors(std::span<const Problem> problems);

/// The id of the check for a model that cannot be loaded. Its problem's path is the string that names the file.
inline constexpr std::string_view missingModelCheck = "missing-model";

} // namespace tiltyard
