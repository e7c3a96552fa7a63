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
    static void run(Editor& editor, std::vector<ExportTarget> targets, Done done = {});

    /// Where a target's files go. An untitled project's go under the home folder.
    static QString folderOf(const ExportTarget& target, const QString& projectFolder);
};

} // namespace tiltyard
