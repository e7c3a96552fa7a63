#pragma once

#include "core/model/Project.h"

#include <QCoreApplication>

#include <functional>

namespace tiltyard::workspace {
class Editor;
} // namespace tiltyard::workspace

namespace tiltyard::transfer {

class ExportRunner {
    Q_DECLARE_TR_FUNCTIONS(ExportRunner)

public:
    /// Receives the outcome as a sentence. An export that skipped an item has not succeeded.
    using DoneCallback = std::function<void(bool succeeded, const QString& sentence)>;

    /// Writes each target off the UI thread. One that fails does not stop the others, and the editor shows why. Each
    /// must have a folder.
    static void run(workspace::Editor& editor, std::vector<ExportTarget> targets, DoneCallback done = {});

    /// Whether the target's output folder is known. A relative one is known only once the project is saved.
    static bool hasFolder(const ExportTarget& target, const QString& projectFolder);
};

} // namespace tiltyard::transfer
