#pragma once

#include "core/io/ImportGuesses.h"

#include <QObject>
#include <QStringList>

namespace tiltyard::workspace {
class Editor;
} // namespace tiltyard::workspace

namespace tiltyard::weapons {

struct ImportPlan;

/// Loads model files from the menu or a drop off the UI thread, and shows the import dialog for each in turn.
class ModelImporter : public QObject {
    Q_OBJECT

public:
    explicit ModelImporter(workspace::Editor& editor);

    /// Starts on those of the files that are models, and returns whether there were any.
    bool importFiles(const QStringList& files, std::optional<io::ModelKind> kind = {});

private:
    void browse(std::optional<io::ModelKind> kind);
    void showNextDialog(std::vector<ImportPlan> plans);

    workspace::Editor& editor_;
    QString lastFolder_;
};

} // namespace tiltyard::weapons
