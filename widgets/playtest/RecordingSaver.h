#pragma once

#include "core/model/Project.h"

#include <QObject>

#include <optional>

namespace tiltyard::sim {
class Recording;
} // namespace tiltyard::sim

namespace tiltyard::workspace {
class Editor;
} // namespace tiltyard::workspace

namespace tiltyard::playtest {

/// Saves recordings into the project. It also stashes the last one that the preview discarded, and offers to save it.
class RecordingSaver : public QObject {
    Q_OBJECT

public:
    explicit RecordingSaver(workspace::Editor& editor);

    void addCommands();

private:
    struct CapturedRecording {
        Scenario scenario;
        Project sourceProject;
        bool edited = false;
    };

    static CapturedRecording capture(const sim::Recording& recording);

    void stash(const sim::Recording& recording);
    void save(CapturedRecording captured);
    void useAsScripts();

    workspace::Editor& editor_;
    std::optional<CapturedRecording> previous_;
    bool saving_ = false; ///< The recording is being saved to the project, so it need not be stashed.
};

} // namespace tiltyard::playtest
