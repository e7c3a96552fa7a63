#pragma once

#include "core/validation/Check.h"

// Whether a project can be simulated and exported. Checks that only ever warn are in `core/checks`.
namespace tiltyard::validation {

/// Every check that can find an error.
std::vector<Check> errorChecks();

/// The errors alone, which is quick enough to ask before every simulation and export.
std::vector<Problem> errorsIn(const Project& project, const ModelSet& models);

/// The id of the check for a model that cannot be loaded. Its problem's path is the string that names the file.
inline constexpr std::string_view missingModelCheck = "missing-model";

// These follow from the field descriptions, so they cover a new field by themselves. They work on an invalid project.
std::vector<Problem> findDanglingNames(const Project& project, const ModelSet& models);
std::vector<Problem> findMissingModels(const Project& project, const ModelSet& models);
std::vector<Problem> findUnknownKeys(const Project& project, const ModelSet& models);

std::vector<Problem> findSocketsWithoutJoints(const Project& project, const ModelSet& models);
std::vector<Problem> findMissingModelParts(const Project& project, const ModelSet& models);
std::vector<Problem> findMissingClips(const Project& project, const ModelSet& models);
std::vector<Problem> findBackwardWindows(const Project& project, const ModelSet& models);

} // namespace tiltyard::validation
