#pragma once

#include "core/analysis/Problem.h"

// Checks that follow from the field descriptions, so that a new field gets them for nothing.
namespace tiltyard {

/// These work on an unsound project too.
std::vector<Check> generalChecks();

std::vector<Problem> danglingNames(const Project& project, const ModelSet& models);
std::vector<Problem> missingModels(const Project& project, const ModelSet& models);
std::vector<Problem> unknownKeysIn(const Project& project, const ModelSet& models);

} // namespace tiltyard
