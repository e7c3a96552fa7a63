#pragma once

#include "widgets/controls/Theme.h"

#include <QIcon>
#include <QLabel>

class QAction;
class QPushButton;
class QToolButton;

// The small parts that panels are made of.
namespace tiltyard::controls {

/// A label that never reads its text as markup, so that it is safe for names and notes.
QLabel* plainLabel(const QString& text = {}, WidgetStyle look = WidgetStyle::Plain);

/// `text` as a tool tip that wraps and is not read as markup.
QString plainToolTip(const QString& text);

/// A button with only an icon. `name` is its tool tip and accessible name.
QToolButton* iconButton(const QString& iconName, const QString& name);

/// A button that triggers the action, and is enabled when it is.
QPushButton* pushButtonFor(QAction* action);

/// Shows an icon, in the colours of the current theme.
class IconLabel : public QWidget {
public:
    IconLabel(QIcon shown, int side, QWidget* parent = nullptr);

    void setIcon(const QIcon& shown);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QIcon icon_;
};

/// One line of plain text that ends in an ellipsis when there is no room, and so never widens its window.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(const QString& text = {}, QWidget* parent = nullptr);

    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace tiltyard::controls
