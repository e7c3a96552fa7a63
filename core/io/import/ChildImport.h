#pragma once

#include "core/io/CancelCheck.h"
#include "core/io/import/Importer.h"
#include "core/io/import/Limits.h"

#include <chrono>

namespace tiltyard::io {

/// The path of `tiltyard-import`, which is installed beside this program. Empty if it is missing.
QString importerExecutable();

/// `importModel` in a child process, so that a crash, a hang or running out of memory there is only an error here.
ImportResult importInChild(const QString& path, const QString& program, const CancelCheck& cancelled = {},
                           std::chrono::milliseconds timeout = std::chrono::seconds(importLimits::seconds));

} // namespace tiltyard::io
