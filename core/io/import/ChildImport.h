#pragma once

#include "core/io/Cancelled.h"
#include "core/io/import/Importer.h"
#include "core/io/import/Limits.h"

#include <chrono>

namespace tiltyard {

/// The program `tiltyard-import`, which stands beside this one. Empty if it does not.
QString importingProgram();

/// `importModel` in a process of its own, so that a crash, a hang or a want of memory there is only an error here.
Import importInChild(const QString& path, const QString& program, const Cancelled& cancelled = {},
                     std::chrono::milliseconds patience = std::chrono::seconds(importLimits::seconds));

} // namespace tiltyard
