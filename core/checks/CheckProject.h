#pragma once

#include "core/validation/Check.h"

namespace tiltyard::checks {

/// Every error and warning, errors first. It is safe on any thread. Once cancelled, it starts no further check.
std::vector<Problem> checkProject(const Project& project, const ModelSet& models,
                                  const io::CancelCheck& cancelled = {});

/// The same for the check with this id alone.
std::vector<Problem> runCheck(std::string_view id, const Project& project, const ModelSet& models,
                              const io::CancelCheck& cancelled = {});

} // namespace tiltyard::checks
