#include "widgets/playtest/results/ResultsPage.h"

#include "widgets/controls/Buttons.h"
#include "widgets/controls/EmptyNote.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QStackedWidget>
#include <QTreeWidget>

namespace tiltyard {

QStackedWidget* layOutResults(QWidget& panel, const QString& iconName, const QString& emptyText, QLabel* summary,
                              QTreeWidget* list, const QList<QAction*>& actions) {
    auto* empty = new EmptyNote(iconName, emptyText);
    empty->addButton(actions.front());

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(10, 4, 6, 4);
    bar->addWidget(summary, 1);
    for (QAction* action : actions) {
        bar->addWidget(pushButtonFor(action));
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

} // namespace tiltyard
