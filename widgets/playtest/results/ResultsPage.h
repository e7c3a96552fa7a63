#pragma once

#include <QList>

class QAction;
class QLabel;
class QStackedWidget;
class QTreeWidget;
class QWidget;

namespace tiltyard::playtest {

/// Fills `panel` with two pages: an empty state that offers the first action, and a summary line with a button for each
/// action above a list.
QStackedWidget* layOutResults(QWidget& panel, const QString& iconName, const QString& emptyText, QLabel* summary,
                              QTreeWidget* list, const QList<QAction*>& actions);

} // namespace tiltyard::playtest
