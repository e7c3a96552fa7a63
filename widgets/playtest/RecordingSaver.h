#pragma once

#include "core/model/Project.h"

#include <QObject>

#include <vector>

namespace tiltyard::sim {
class Recording;
} // namespace tiltyard::sim

namespace tiltyard::workspace {
class Editor;
} // namespace tiltyard::workspace

namespace tiltyard::playtest {

/// Saves recordings into the project. It also stashes those that the preview discards, and offers to save them.
class RecordingSaver : public QObject {
    Q_OBJECT

public:
    explicit RecordingSaver(workspace::Editor& editor);

    void addCommands();

    /// The current recording and the stashed ones.
    int unsavedCount() const;
    void saveAll();

    /// Call it before live input begins, which replaces the inputs after the moment shown.
    void stashIfRewound();

private:
    struct CapturedRecording {
        Scenario scenario;
        Project sourceProject;
        bool edited = false;
    };

    static CapturedRecording capture(const sim::Recording& recording);

    void stash(const sim::Recording& recording);
    void save(CapturedRecording captured);
    void savePrevious();
    void useAsScripts();

    workspace::Editor& editor_;
    std::vector<CapturedRecording> stashed_; ///< Oldest first.
    bool saving_ = false; ///< The recording is being saved to the project, so it need not be stashed.
};

} // namespace tiltyard::playtest
