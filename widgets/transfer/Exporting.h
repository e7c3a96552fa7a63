#pragma once

#include "core/model/Project.h"

#include <QCoreApplication>

#include <functional>

namespace tiltyard {

class Editor;

class Exporting {
    Q_DECLARE_TR_FUNCTIONS(Exporting)

public:
    /// Is told what happened, in a sentence.
    using Done = std::function<void(bool succeeded, const QString& sentence)>;

    /// Writes each target off the interface thread. One that fails does not stop the others, and the editor shows why.
    /// Each must have a folder.
    static void run(Editor& editor, std::vector<ExportTarget> targets, Done done = {});

    /// Whether it is known where a target's files go. A relative folder says that only once the project is saved.
    static bool hasFolder(const ExportTarget& target, const QString& projectFolder);
};

} // namespace tiltyard
