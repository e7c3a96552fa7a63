#pragma once

#include <QWidget>

class QAction;
class QHBoxLayout;
class QLabel;

namespace tiltyard::controls {

/// What a panel shows when it has nothing else: an icon, what to do next, and buttons that do it.
class EmptyState : public QWidget {
    Q_OBJECT

public:
    EmptyState(const QString& iconName, const QString& text, QWidget* parent = nullptr);

    void setText(const QString& text);

    /// The first button is the primary one.
    void addButton(QAction* action);

private:
    QLabel* text_;
    QHBoxLayout* buttons_;
};

} // namespace tiltyard::controls
