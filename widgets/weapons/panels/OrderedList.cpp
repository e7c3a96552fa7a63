#include "widgets/weapons/panels/OrderedList.h"

#include "widgets/controls/Buttons.h"

#include <QDropEvent>
#include <QHeaderView>
#include <QToolButton>
#include <QVBoxLayout>

#include <algorithm>

namespace tiltyard::weapons {

OrderedList::OrderedList(const QString& name, const QStringList& headings) {
    setObjectName(name);
    setHeaderLabels(headings);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setDragDropMode(InternalMove);
    header()->setStretchLastSection(false);
    header()->setSectionsMovable(false);
    header()->setSectionResizeMode(QHeaderView::Stretch);
}

void OrderedList::setRows(const QList<QStringList>& rows, bool editable) {
    while (topLevelItemCount() > rows.size()) {
        delete takeTopLevelItem(topLevelItemCount() - 1);
    }
    for (int row = 0; row < rows.size(); ++row) {
        QTreeWidgetItem* item = row < topLevelItemCount() ? topLevelItem(row) : new QTreeWidgetItem(this);
        item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsDragEnabled |
                       (editable ? Qt::ItemIsEditable : Qt::NoItemFlags));
        for (int column = 0; column < rows[row].size(); ++column) {
            item->setText(column, rows[row][column]);
        }
    }
}

void OrderedList::setSelectedRows(const std::vector<std::size_t>& rows) {
    if (!rows.empty() && !std::ranges::is_permutation(rows, selectedRows())) {
        setCurrentItem(topLevelItem(static_cast<int>(rows.back())), 0, QItemSelectionModel::NoUpdate);
    }
    for (int row = 0; row < topLevelItemCount(); ++row) {
        topLevelItem(row)->setSelected(std::ranges::count(rows, static_cast<std::size_t>(row)) > 0);
    }
}

std::vector<std::size_t> OrderedList::selectedRows() const {
    std::vector<std::size_t> rows;
    for (const QModelIndex& index : selectionModel()->selectedRows()) {
        rows.push_back(static_cast<std::size_t>(index.row()));
    }
    return rows;
}

QWidget* OrderedList::wrapWithHeader(const QString& title) {
    setAccessibleName(title);
    auto* heading = new QHBoxLayout;
    heading->addWidget(controls::plainLabel(title, controls::WidgetStyle::Heading), 1);
    const auto addButton = [&](const char* icon, const QString& name, auto clicked) {
        QToolButton* button = controls::iconButton(icon, name);
        button->setEnabled(false);
        heading->addWidget(button);
        connect(button, &QToolButton::clicked, this, clicked);
        connect(this, &QTreeWidget::itemSelectionChanged, button,
                [this, button] { button->setEnabled(!selectedRows().empty()); });
    };
    addButton("chevron-up", tr("Move earlier"), [this] { requestMove(currentIndex().row() - 1); });
    addButton("chevron-down", tr("Move later"), [this] { requestMove(currentIndex().row() + 1); });
    addButton("delete", tr("Delete"), [this] { emit removeRequested(); });

    auto* frame = new QWidget;
    auto* column = new QVBoxLayout(frame);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(2);
    column->addLayout(heading);
    column->addWidget(this);
    return frame;
}

void OrderedList::requestMove(int to) {
    if (const int from = currentIndex().row(); from >= 0 && to >= 0 && to < topLevelItemCount() && from != to) {
        emit moveRequested(static_cast<std::size_t>(from), static_cast<std::size_t>(to));
    }
}

bool OrderedList::event(QEvent* event) {
    const bool key = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (key && state() != EditingState && static_cast<QKeyEvent*>(event)->matches(QKeySequence::Delete)) {
        if (event->type() == QEvent::KeyPress) {
            emit removeRequested();
        }
        event->accept();
        return true;
    }
    return QTreeWidget::event(event);
}

void OrderedList::dropEvent(QDropEvent* event) {
    const QModelIndex target = indexAt(event->position().toPoint());
    const int insertRow =
        target.isValid() ? target.row() + (dropIndicatorPosition() == BelowItem ? 1 : 0) : topLevelItemCount();
    // Qt must not move or remove a row itself.
    event->setDropAction(Qt::IgnoreAction);
    event->ignore();
    setState(NoState);
    requestMove(insertRow > currentIndex().row() ? insertRow - 1 : insertRow);
    viewport()->update();
}

} // namespace tiltyard::weapons
