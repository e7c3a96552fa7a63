#pragma once

#include "core/animation/Model.h"
#include "core/animation/ModelSet.h"
#include "core/model/Project.h"

#include <QString>

// What several fuzzers start from, and what they do with a result.
namespace tiltyard::test {

/// A file in `tests/fuzz/seeds`.
std::string seedFile(const QString& name);

/// `seeds/everything.tiltyard`, which uses each feature on the built-in models.
const Project& everything();
const ModelSet& modelsOfEverything();

/// The contents of the export's files.
std::vector<std::string> exportedFiles(ExportFormat format, const Project& project);

/// The model with only these clips, three keys in each channel and a few triangles, so that it makes a small seed.
Model reduced(Model model, const std::vector<std::string>& clips);

/// Whatever was read or merged must be saved and opened again without loss.
void requireRoundTrip(const Project& project);

/// Writes the bytes to a temporary folder, and returns the file's path.
QString temporaryFile(const QString& name, std::string_view bytes);

/// Does what the editor does with a model that its import process has read: decodes it, exports it, adds it to a
/// project, and fits clips to and from it.
void useModel(const Model& model);

/// `importModel` and then `useModel`.
void importAndUse(const QString& name, std::string_view bytes);

} // namespace tiltyard::test
