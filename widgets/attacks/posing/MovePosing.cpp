#include "widgets/attacks/posing/MovePosing.h"

#include "widgets/attacks/AttacksViewModel.h"
#include "widgets/attacks/posing/PosePanel.h"
#include "widgets/document/Document.h"
#include "widgets/workspace/CommandIds.h"
#include "widgets/workspace/Editor.h"

#include <QAction>

#include <utility>

namespace tiltyard::attacks {

MovePosing::MovePosing(workspace::Editor& editor, AttacksViewModel& attacks)
    : editor_(editor), viewModel_(attacks), tool_(viewModel_, editor.selectTool()),
      commands_(editor, viewModel_, tool_, [this] { showPanel(); }) {
    // Queued, since these come in the middle of an edit or of a change of workspace.
    connect(&viewModel_, &PoseViewModel::changed, this, &MovePosing::followClip, Qt::QueuedConnection);
    connect(
        &editor.document(), &document::Document::selectionChanged, this,
        [this] {
            if (viewModel_.attacks().active() && !viewModel_.isOpen() && editor_.document().selectedIn("keyedClips")) {
                showPanel();
            }
        },
        Qt::QueuedConnection);
    connect(&viewModel_, &PoseViewModel::scrubbed, this, [this] {
        takeInput();
        editor_.refreshCommands();
    });
    connect(&viewModel_, &PoseViewModel::playheadChanged, this, [this] {
        if (std::exchange(key_, viewModel_.keyAtPlayhead()) != viewModel_.keyAtPlayhead()) {
            editor_.refreshCommands();
        }
    });
}

QWidget* MovePosing::makePanel() {
    auto* panel = new PosePanel(viewModel_, commands_.actions());
    connect(panel, &PosePanel::visibilityChanged, this, &MovePosing::followPanel, Qt::QueuedConnection);
    connect(panel, &PosePanel::statusChanged, &editor_, &workspace::Editor::showStatus);
    panel_ = panel;
    return panel;
}

void MovePosing::showPanel() {
    if (panel_) {
        editor_.showPanel(panel_);
        viewModel_.setOpen(true);
        followClip();
    }
}

void MovePosing::followPanel() {
    if (panel_) {
        const bool maximized = editor_.action(workspace::commands::viewMaximize)->isChecked();
        viewModel_.setOpen(panel_->isVisible() || (viewModel_.isOpen() && maximized));
        followClip();
        takeInput();
    }
}

void MovePosing::followClip() {
    const bool hasClip = viewModel_.clip() != nullptr;
    if (!panel_ || std::exchange(hadClip_, hasClip) == hasClip) {
        return;
    }
    if (hasClip) {
        takeInput();
    } else if (editor_.tool() == &tool_) {
        editor_.setTool(nullptr);
    }
}

void MovePosing::takeInput() {
    if (viewModel_.clip() != nullptr) {
        editor_.setTool(&tool_);
    }
}

} // namespace tiltyard::attacks
