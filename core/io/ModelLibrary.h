#pragma once

#include "core/animation/ModelSet.h"
#include "core/io/CancelCheck.h"

#include <QString>
#include <QStringList>

#include <vector>

// Models by their source: a path, relative to the project's `folder` or absolute, or `builtin:NAME`. Any thread may
// call these. A file that has not changed gives the very same model again, and one that has changed is read anew.
namespace tiltyard::inline model {
struct Project;
} // namespace tiltyard::inline model

namespace tiltyard::io {

/// A load that is cancelled gives an error, and the next one starts afresh.
Result<SharedModel> loadModel(const std::string& source, const QString& folder = {}, const CancelCheck& cancelled = {});

/// A set in which characters will have borrowed clips fitted to them.
ModelSet emptyModelSet();

/// Every model in `modelSources`. A source that fails is in the set's errors.
ModelSet loadModels(const Project& project, const QString& folder = {}, const CancelCheck& cancelled = {});

/// Each source that the project names, once, and those that actors have by default: the mannequin, the dummy and the
/// flyer.
std::vector<std::string> modelSources(const Project& project);

bool isBuiltIn(std::string_view source);

/// Every `builtin:NAME`.
std::vector<std::string> builtInModels();

/// The files to watch for a source: its own, and the buffers and textures that it was last seen to read.
QStringList filesOfModel(const std::string& source, const QString& folder);

/// The extensions of the files that can be imported, in lower case without the dot.
QStringList modelSuffixes();

} // namespace tiltyard::io
