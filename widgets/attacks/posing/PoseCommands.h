#pragma once

#include "core/model/KeyedClip.h"
#include "widgets/workspace/Command.h"

#include <QCoreApplication>

class QAction;

namespace tiltyard::workspace {
class Editor;
} // namespace tiltyard::workspace

namespace tiltyard::attacks {

class PoseTool;
class PoseViewModel;

struct PoseActions {
    QAction* newMove = nullptr;
    QAction* newMoveFromFrame = nullptr;
    QAction* editAsKeys = nullptr;
    QAction* previousKey = nullptr;
    QAction* nextKey = nullptr;
    QAction* addKey = nullptr;
    QAction* deleteKey = nullptr;
    QAction* copyPose = nullptr;
    QAction* pastePose = nullptr;
    QAction* mirrorPose = nullptr;
    QAction* twoHanded = nullptr;
    QAction* alignEdge = nullptr;
    QAction* onionSkins = nullptr;
};

/// The menu entries that start a keyed move and edit its keys.
class PoseCommands {
    Q_DECLARE_TR_FUNCTIONS(PoseCommands)

public:
    /// `showPanel` brings the Pose panel to the front, which opens the view model.
    PoseCommands(workspace::Editor& editor, PoseViewModel& viewModel, PoseTool& tool, std::function<void()> showPanel);

    const PoseActions& actions() const { return actions_; }

private:
    QAction* add(workspace::Command command);
    void addMoveCommands();
    void addKeyCommands();
    void addPoseCommands();

    /// The pose that the viewport shows, of any clip. If there is none, it says why.
    std::optional<KeyPose> shownPose() const;

    void startMove(const KeyPose& pose);
    void editAsKeys();
    void pastePose();
    void toggleTwoHanded();
    void alignEdge();

    workspace::Editor& editor_;
    PoseViewModel& viewModel_;
    PoseTool& tool_;
    std::function<void()> showPanel_;
    PoseActions actions_;
};

} // namespace tiltyard::attacks
