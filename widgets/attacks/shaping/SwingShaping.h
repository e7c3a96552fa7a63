#pragma once

#include "widgets/attacks/shaping/ShapePanel.h"
#include "widgets/attacks/shaping/ShapeTool.h"
#include "widgets/attacks/shaping/ShapingViewModel.h"

#include <QPointer>

namespace tiltyard::workspace {
class Editor;
} // namespace tiltyard::workspace

namespace tiltyard::attacks {

/// The tool, the commands and the panel with which the Attacks workspace shapes a swing.
class SwingShaping {
    Q_DECLARE_TR_FUNCTIONS(SwingShaping)

public:
    SwingShaping(workspace::Editor& editor, AttacksViewModel& attacks);

    /// Called once.
    QWidget* makePanel();

private:
    bool hasAttack() const;
    void editAttack(const QString& step, const std::function<void(Attack&)>& change);

    /// The selected event if it is a miss, or else that of the swing that is being shaped.
    std::optional<Event> miss();

    workspace::Editor& editor_;
    ShapingViewModel viewModel_;
    ShapeTool tool_;
    ShapePanel::Actions actions_;
    QPointer<ShapePanel> panel_;
};

} // namespace tiltyard::attacks
