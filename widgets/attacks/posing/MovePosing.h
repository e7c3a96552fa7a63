#pragma once

#include "widgets/attacks/posing/PoseCommands.h"
#include "widgets/attacks/posing/PoseTool.h"
#include "widgets/attacks/posing/PoseViewModel.h"

#include <QPointer>
#include <QWidget>

namespace tiltyard::attacks {

/// Posing in the Attacks workspace. It is on while the Pose panel is in front, and then has the viewport's input.
class MovePosing : public QObject {
public:
    MovePosing(workspace::Editor& editor, AttacksViewModel& attacks);

    /// Called once.
    QWidget* makePanel();

private:
    void showPanel();
    void followPanel();
    void followClip();
    void takeInput();

    workspace::Editor& editor_;
    PoseViewModel viewModel_;
    PoseTool tool_;
    PoseCommands commands_;
    QPointer<QWidget> panel_;
    bool hadClip_ = false;
    std::optional<std::size_t> key_; ///< The one at the playhead when the commands were last refreshed.
};

} // namespace tiltyard::attacks
