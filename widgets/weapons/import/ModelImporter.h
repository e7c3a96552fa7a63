#pragma once

#include "core/io/Guesses.h"

#include <QObject>
#include <QStringList>

namespace tiltyard {

class Editor;
struct ImportPlan;

/// Takes model files from the menu or a drop, reads them off the interface thread, and asks about each in turn.
class ModelImporter : public QObject {
    Q_OBJECT

public:
    explicit ModelImporter(Editor& editor);

    /// Starts on those of the files that are models, and returns whether there were any.
    bool take(const QStringList& files, std::optional<ModelKind> kind = {});

private:
    void browse(std::optional<ModelKind> kind);
    void askAbout(std::vector<ImportPlan> plans);

    Editor& editor_;
    QString lastFolder_;
};

} // namespace tiltyard
