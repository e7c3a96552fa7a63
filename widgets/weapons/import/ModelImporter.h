#pragma once

#include "core/animation/ModelSet.h"
#include "core/io/ImportGuesses.h"

#include <QObject>
#include <QStringList>

namespace tiltyard::authoring {
struct ImportPlan;
} // namespace tiltyard::authoring

namespace tiltyard::workspace {
class Editor;
} // namespace tiltyard::workspace

namespace tiltyard::weapons {

/// Loads model files from the menu or a drop off the UI thread, and shows the import dialog for each in turn.
class ModelImporter : public QObject {
    Q_OBJECT
    Q_MOC_INCLUDE("core/authoring/import/ImportPlan.h")

public:
    explicit ModelImporter(workspace::Editor& editor);

    /// Starts on those of the files that are models, and returns whether there were any. Several pieces of
    /// scenery go to the kit with no dialog, as do any files with `toKit`.
    bool importFiles(const QStringList& files, std::optional<io::ModelKind> kind = {}, bool toKit = false);

signals:
    /// After the item has been added and selected.
    void imported(const tiltyard::authoring::ImportPlan& plan);

private:
    /// Files that were chosen together.
    struct Batch {
        std::optional<io::ModelKind> kind;
        ModelSet models;
        std::vector<std::string> waiting; ///< The sources whose dialog is still to come.
    };
    void browse(std::optional<io::ModelKind> kind, bool toKit = false);
    void addToKit(const Batch& batch);
    void showNextDialog(Batch batch);

    workspace::Editor& editor_;
    QString lastFolder_;
};

} // namespace tiltyard::weapons
