#include "widgets/workspace/Outliner.h"

#include "widgets/controls/EmptyState.h"
#include "widgets/controls/Icons.h"
#include "widgets/document/Document.h"
#include "widgets/workspace/OutlineDelegate.h"
#include "widgets/workspace/OutlineModel.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QMenu>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTreeView>

#include <algorithm>

namespace tiltyard::workspace {
namespace {

QString expansionKeyOf(const QModelIndex& index) {
    return index.isValid() ? expansionKeyOf(index.parent()) + u'\n' + index.data().toString() : QString();
}

} // namespace

Outliner::Outliner(document::Document& document, QWidget* parent)
    : QWidget(parent), document_(document), model_(new OutlineModel(document, this)), search_(new QLineEdit),
      tree_(new QTreeView),
      nothingFound_(new controls::EmptyState(QStringLiteral("search"), tr("Nothing here has that name."))) {
    setAutoFillBackground(true);
    search_->setObjectName(QStringLiteral("outlinerSearch"));
    search_->setPlaceholderText(tr("Search"));
    search_->setAccessibleName(tr("Search the outliner"));
    search_->setClearButtonEnabled(true);
    search_->addAction(controls::icon(QStringLiteral("search"), &controls::Theme::mutedText),
                       QLineEdit::LeadingPosition);

    auto* delegate = new OutlineDelegate(tree_);
    tree_->setObjectName(QStringLiteral("outliner"));
    tree_->setAccessibleName(tr("Outliner"));
    tree_->setModel(model_);
    tree_->setItemDelegate(delegate);
    tree_->setHeaderHidden(true);
    tree_->setUniformRowHeights(true);
    tree_->setIndentation(16);
    tree_->setIconSize({16, 16});
    tree_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    tree_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    tree_->setContextMenuPolicy(Qt::CustomContextMenu);
    tree_->setMouseTracking(true);

    auto* top = new QHBoxLayout;
    top->setContentsMargins(6, 6, 6, 4);
    top->addWidget(search_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(top);
    column->addWidget(tree_, 1);
    column->addWidget(nothingFound_, 1);

    connect(search_, &QLineEdit::textChanged, this, &Outliner::refresh);
    connect(&document, &document::Document::changed, this, &Outliner::refresh);
    connect(&document, &document::Document::scenarioChanged, this, &Outliner::refresh);

    connect(&document, &document::Document::selectionChanged, this, &Outliner::syncSelectionToView);
    connect(&document, &document::Document::problemsChanged, this, [this] {
        model_->updateProblems();
        tree_->viewport()->update();
    });
    connect(model_, &OutlineModel::refused, this, &Outliner::refused);
    connect(delegate, &OutlineDelegate::addClicked, this, &Outliner::showAddMenu);
    connect(tree_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &Outliner::syncSelectionToDocument);
    connect(tree_, &QTreeView::expanded, this, [this](const QModelIndex& index) { rememberExpansion(index, true); });
    connect(tree_, &QTreeView::collapsed, this, [this](const QModelIndex& index) { rememberExpansion(index, false); });
    connect(tree_, &QWidget::customContextMenuRequested, this, &Outliner::showContextMenu);
    connect(tree_, &QTreeView::activated, this, [this](const QModelIndex& index) {
        if (index.flags().testFlag(Qt::ItemIsSelectable)) {
            emit activated();
        } else if (!model_->hasChildren(index)) {
            showAddMenu(index, tree_->visualRect(index).bottomLeft());
        }
    });
    refresh();
}

void Outliner::setLists(std::function<std::vector<Path>()> outlined) {
    outlined_ = std::move(outlined);
    search_->clear();
    refresh();
}

bool Outliner::renameSelected() {
    // A group is current while its members are selected.
    QModelIndex index = tree_->currentIndex();
    if (!tree_->selectionModel()->isSelected(index) || !index.flags().testFlag(Qt::ItemIsEditable)) {
        return false;
    }
    const int row = OutlineModel::rowOf(index);
    if (model_->outline()[row].role == OutlineRows::Role::Item &&
        !document_.isSelected(model_->outline().pathOf(row))) {
        return false;
    }
    tree_->scrollTo(index);
    tree_->edit(index);
    return true;
}

void Outliner::startSearch() {
    search_->setFocus();
    search_->selectAll();
}

void Outliner::refresh() {
    OutlineRows outline(document_.project(), outlined_ ? outlined_() : std::vector<Path>(), search_->text().trimmed());
    if (outline != model_->outline()) {
        const int scrolled = tree_->verticalScrollBar()->value();
        {
            const QScopedValueRollback guard(syncing_, true);
            model_->setOutline(std::move(outline));
            restoreExpansion();
        }
        tree_->doItemsLayout();
        tree_->verticalScrollBar()->setValue(scrolled);
        syncSelectionToView();
    }
    const bool nothing = model_->outline().size() == 1 && !search_->text().isEmpty();
    tree_->setVisible(!nothing);
    nothingFound_->setVisible(nothing);
    tree_->viewport()->update();
}

void Outliner::restoreExpansion() {
    const OutlineRows& outline = model_->outline();
    const bool searching = !search_->text().isEmpty();
    for (int row = 1; row < outline.size(); ++row) {
        // An item's parts stay folded until one is selected.
        if (!outline[row].children.empty() && (searching || outline[row].role != OutlineRows::Role::Item)) {
            const QModelIndex index = model_->indexOf(row);
            tree_->setExpanded(index, searching || !collapsed_.contains(expansionKeyOf(index)));
        }
    }
}

void Outliner::rememberExpansion(const QModelIndex& index, bool open) {
    if (syncing_) {
        return;
    }
    if (open) {
        collapsed_.erase(expansionKeyOf(index));
    } else {
        collapsed_.insert(expansionKeyOf(index));
    }
}

void Outliner::syncSelectionToView() {
    if (syncing_) {
        return;
    }
    const QScopedValueRollback guard(syncing_, true);
    const OutlineRows& outline = model_->outline();
    std::set<std::pair<int, int>> positions;
    int last = 0;
    for (const Path& path : document_.selection()) {
        if (const int row = outline.rowOf(path); row != 0) {
            positions.emplace(outline[row].parent, outline[row].siblingIndex);
            last = row;
        }
    }
    // Neighbours are joined into ranges, since the view's work grows with the square of their number.
    QItemSelection ranges;
    for (const auto& [parent, siblingIndex] : positions) {
        const QModelIndex index = model_->index(siblingIndex, 0, model_->indexOf(parent));
        if (positions.contains({parent, siblingIndex - 1})) {
            ranges.back() = QItemSelectionRange(ranges.back().topLeft(), index);
        } else {
            ranges.select(index, index);
        }
    }
    tree_->selectionModel()->select(ranges, QItemSelectionModel::ClearAndSelect);
    if (last != 0) {
        tree_->selectionModel()->setCurrentIndex(model_->indexOf(last), QItemSelectionModel::NoUpdate);
        if (outline[last].role == OutlineRows::Role::Item) {
            tree_->expand(model_->indexOf(last));
        }
        tree_->scrollTo(model_->indexOf(last));
    }
}

void Outliner::syncSelectionToDocument() {
    if (syncing_) {
        return;
    }
    document::Selection selection;
    for (const QModelIndex& index : tree_->selectionModel()->selectedIndexes()) {
        std::ranges::move(model_->outline().selectionOf(OutlineModel::rowOf(index)), std::back_inserter(selection));
    }
    const int rowsBefore = model_->outline().size();
    {
        const QScopedValueRollback guard(syncing_, true);
        document_.select(std::move(selection));
    }
    // Choosing a scenario lists its actors, which resets the view.
    if (model_->outline().size() != rowsBefore || !tree_->selectionModel()->hasSelection()) {
        syncSelectionToView();
    }
}

void Outliner::showAddMenu(const QModelIndex& list, const QPoint& at) {
    const QList<QAction*> actions = addActionsFor(model_->outline().pathOf(OutlineModel::rowOf(list)));
    if (actions.size() == 1) {
        QMetaObject::invokeMethod(actions.front(), &QAction::trigger, Qt::QueuedConnection);
    } else {
        popUp(actions, at);
    }
}

void Outliner::showContextMenu(const QPoint& at) {
    const QModelIndex index = tree_->indexAt(at);
    const int row = OutlineModel::rowOf(index);
    popUp(model_->outline()[row].role == OutlineRows::Role::List ? addActionsFor(model_->outline().pathOf(row))
                                                                 : itemActions_,
          at);
}

void Outliner::popUp(const QList<QAction*>& actions, const QPoint& at) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setToolTipsVisible(true);
    for (QAction* action : actions) {
        if (action == nullptr) {
            menu->addSeparator();
        } else {
            menu->addAction(action);
        }
    }
    menu->popup(tree_->viewport()->mapToGlobal(at));
}

} // namespace tiltyard::workspace
