#pragma once

#include "core/animation/Model.h"
#include "core/text/Result.h"

#include <QStringList>

namespace tiltyard::io {

/// The result of reading one model file.
struct ImportResult {
    Result<Model> model; ///< An error names no file: the caller knows what the user calls it.
    QStringList files;   ///< Every other file that was read or looked for, relative to the model's folder.
};

/// Reads a model file of any format in this process. Use `loadModel`, which survives a crash in here.
ImportResult importModel(const QString& path);

} // namespace tiltyard::io
