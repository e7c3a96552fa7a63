#pragma once

#include <QWidget>

class QLabel;
class QPushButton;
class QStackedWidget;

namespace tiltyard {

class Editor;

/// The timeline, with the playtest's buttons above it and the selected event's reason below.
class TimelinePanel : public QWidget {
    Q_OBJECT

public:
    explicit TimelinePanel(Editor& editor, QWidget* parent = nullptr);

private:
    QWidget* makeWhyRow();
    void showWhy();

    Editor& editor_;
    QStackedWidget* pages_;
    QLabel* why_;
    QPushButton* suggestion_;
    QPushButton* expect_;
};

} // namespace tiltyard
