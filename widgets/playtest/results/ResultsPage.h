#pragma once

#include <QList>

class QAction;
class QLabel;
class QStackedWidget;
class QTreeWidget;
class QWidget;

namespace tiltyard {

/// Fills `panel` with two pages: first an empty note that offers the first action, then a summary line with a button
/// for each action above a list.
QStackedWidget* layOutResults(QWidget& panel, const QString& iconName, const QString& emptyText, QLabel* summary,
                              QTreeWidget* list, const QList<QAction*>& actions);

} // namespace tiltyard
