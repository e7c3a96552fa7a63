#pragma once

#include <QStackedWidget>

class QComboBox;
class QSlider;

namespace tiltyard {

class Editor;
class NumberEdit;
class Survey;

/// The priority stack beside the plan, with the splash rule and the height of the slice.
class PriorityPanel : public QStackedWidget {
    Q_OBJECT

public:
    /// The Level workspace's commands must be there.
    PriorityPanel(Editor& editor, Survey& survey);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeStackSide();
    QWidget* makePlanSide();
    void refresh();

    Editor& editor_;
    Survey& survey_;
    QComboBox* rule_;
    NumberEdit* height_;
    QSlider* slider_;
};

} // namespace tiltyard
