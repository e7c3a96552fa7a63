#include "widgets/playtest/results/ResultsPage.h"

#include "widgets/controls/Buttons.h"
#include "widgets/controls/EmptyState.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QStackedWidget>
#include <QTreeWidget>

namespace tiltyard::playtest {

QStackedWidget* layOutResults(QWidget& panel, const QString& iconName, const QString& emptyText, QLabel* summary,
                              QTreeWidget* list, const QList<QAction*>& actions) {
    auto* empty = new controls::EmptyState(iconName, emptyText);
    empty->addButton(actions.front());

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(10, 4, 6, 4);
    bar->addWidget(summary, 1);
    for (QAction* action : actions) {
        bar->addWidget(controls::pushButtonFor(action));
    }
    list->setFrameShape(QFrame::NoFrame);
    list->setUniformRowHeights(true);
    auto* filled = new QWidget;
    auto* column = new QVBoxLayout(filled);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(bar);
    column->addWidget(list, 1);

    auto* pages = new QStackedWidget;
    pages->addWidget(empty);
    pages->addWidget(filled);
    auto* whole = new QVBoxLayout(&panel);
    whole->setContentsMargins({});
    whole->addWidget(pages);
    return pages;
}

} // namespace tiltyard::playtest
