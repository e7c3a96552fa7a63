#pragma once

#include <QWidget>

class QComboBox;
class QSlider;
class QStackedWidget;

namespace tiltyard::controls {
class NumberEdit;
} // namespace tiltyard::controls

namespace tiltyard::workspace {
class Editor;
} // namespace tiltyard::workspace

namespace tiltyard::level {

class PriorityAnalysis;

/// The priority stack beside the plan, with the splash rule and the height of the slice.
class PriorityPanel : public QWidget {
    Q_OBJECT

public:
    /// The Level workspace's commands must already be registered.
    PriorityPanel(workspace::Editor& editor, PriorityAnalysis& analysis);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeStackPane();
    QWidget* makePlanPane();
    void refresh();

    workspace::Editor& editor_;
    PriorityAnalysis& analysis_;
    QStackedWidget* stackPages_;
    QComboBox* rule_;
    controls::NumberEdit* height_;
    QSlider* slider_;
};

} // namespace tiltyard::level
