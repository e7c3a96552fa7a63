#pragma once

#include <QWidget>

class QLabel;
class QPushButton;
class QStackedWidget;

namespace tiltyard::workspace {
class Editor;
} // namespace tiltyard::workspace

namespace tiltyard::playtest {

/// The timeline, with the playtest's buttons above it and the selected event's reason below.
class TimelinePanel : public QWidget {
    Q_OBJECT

public:
    explicit TimelinePanel(workspace::Editor& editor, QWidget* parent = nullptr);

private:
    QWidget* makeReasonRow();
    void showReason();

    workspace::Editor& editor_;
    QStackedWidget* pages_;
    QLabel* reason_;
    QPushButton* suggestion_;
    QPushButton* expect_;
};

} // namespace tiltyard::playtest
