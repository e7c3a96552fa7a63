#include "widgets/attacks/CellGrid.h"

#include "core/io/QtText.h"
#include "core/model/Names.h"
#include "widgets/attacks/AttacksViewModel.h"
#include "widgets/attacks/CellDelegate.h"
#include "widgets/attacks/GridModel.h"
#include "widgets/controls/Buttons.h"
#include "widgets/controls/Icons.h"
#include "widgets/document/Document.h"
#include "widgets/workspace/CommandIds.h"
#include "widgets/workspace/Editor.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QDropEvent>
#include <QGuiApplication>
#include <QHeaderView>
#include <QMenu>
#include <QScopedValueRollback>
#include <QTableView>
#include <QVBoxLayout>

#include <algorithm>

namespace tiltyard::attacks {

CellGrid::CellGrid(workspace::Editor& editor, AttacksViewModel& viewModel, QWidget* parent)
    : QWidget(parent), editor_(editor), viewModel_(viewModel), edits_(viewModel),
      model_(new GridModel(viewModel, this)), delegate_(new CellDelegate(viewModel, *model_, this)),
      view_(new QTableView) {
    setObjectName("attacks.grid");
    setAcceptDrops(true);
    setFocusProxy(view_);
    view_->setObjectName("attacks.cells");
    view_->setAccessibleName(tr("Stances and movements"));
    view_->setModel(model_);
    view_->setItemDelegate(delegate_);
    view_->setShowGrid(false);
    view_->setTabKeyNavigation(false);
    view_->setContextMenuPolicy(Qt::CustomContextMenu);
    view_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    view_->horizontalHeader()->setHighlightSections(false);
    view_->verticalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    view_->verticalHeader()->setHighlightSections(false);
    view_->verticalHeader()->setMinimumSectionSize(30);
    view_->verticalHeader()->setMaximumWidth(120);
    view_->verticalHeader()->setStyleSheet("QHeaderView::section { border: none; }");
    view_->installEventFilter(this);
    if (auto* corner = view_->findChild<QAbstractButton*>()) {
        corner->setToolTip(tr("Click to select every cell, or drop here to fill them all."));
        auto* inCorner = new QVBoxLayout(corner);
        inCorner->setContentsMargins(0, 0, 0, 0);
        inCorner->addWidget(controls::plainLabel(tr("All"), controls::WidgetStyle::Muted), 0, Qt::AlignCenter);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(view_);

    const auto playCell = [this](const QModelIndex& index) {
        if (index.isValid() && !refreshing_) {
            viewModel_.playCell(model_->cellAt(index));
        }
    };
    connect(view_->selectionModel(), &QItemSelectionModel::currentChanged, this, playCell);
    connect(view_, &QTableView::clicked, this, playCell);
    connect(view_, &QTableView::activated, this, [this](const QModelIndex& index) {
        showMenu(view_->viewport()->mapToGlobal(view_->visualRect(index).bottomLeft()));
    });
    connect(view_, &QWidget::customContextMenuRequested, this,
            [this](const QPoint& at) { showMenu(view_->viewport()->mapToGlobal(at)); });
    connect(&viewModel, &AttacksViewModel::changed, this, &CellGrid::refresh);
}

std::vector<GridCell> CellGrid::selectedCells() const {
    return cellsAt(view_->selectionModel()->selectedIndexes());
}

std::vector<GridCell> CellGrid::cellsAt(QModelIndexList indexes) const {
    std::sort(indexes.begin(), indexes.end());
    std::vector<GridCell> gridCells;
    for (const QModelIndex& index : indexes) {
        gridCells.push_back(model_->cellAt(index));
    }
    return gridCells;
}

void CellGrid::refresh() {
    const QScopedValueRollback guard(refreshing_, true);
    model_->refresh();
    const QModelIndex played = model_->indexOf(viewModel_.currentCell());
    if (played != view_->currentIndex()) {
        view_->selectionModel()->setCurrentIndex(played, QItemSelectionModel::ClearAndSelect);
    }
}

void CellGrid::showMenu(const QPoint& onScreen) {
    const std::vector<GridCell> gridCells = selectedCells();
    if (gridCells.empty()) {
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto addChoice = [&](QMenu* in, MoveRef::Source source, const std::string& name) {
        in->addAction(io::toQt(name).replace(u'&', "&&"), this, [this, gridCells, source, name] {
            edits_.assign(gridCells, {{source, name}});
        });
    };
    for (const std::string& name : namesIn(viewModel_.document().project(), Path(listKeyOf(viewModel_.kind())))) {
        addChoice(menu, MoveRef::Source::Move, name);
    }
    QMenu* clips = menu->addMenu(controls::icon("clip"), tr("From a Clip"));
    for (const std::string& name : viewModel_.resolvedLoadout().rig.clipNames()) {
        addChoice(clips, MoveRef::Source::Clip, name);
    }
    menu->addSeparator();
    menu->addAction(controls::icon("copy"), tr("Copy"), this, &CellGrid::copy);
    menu->addAction(controls::icon("paste"), tr("Paste"), this, &CellGrid::paste);
    menu->addActions(
        {editor_.action(workspace::commands::attacksClear), editor_.action(workspace::commands::attacksInherit)});
    menu->popup(onScreen);
}

void CellGrid::copy() const {
    QGuiApplication::clipboard()->setText(edits_.copy(selectedCells()));
}

void CellGrid::paste() const {
    if (const Status pasted = edits_.paste(selectedCells(), QGuiApplication::clipboard()->text()); !pasted) {
        editor_.showError(pasted.error());
    }
}

std::function<void()> CellGrid::handlerFor(const QKeyEvent& key) {
    if (key.matches(QKeySequence::Copy)) {
        return [this] { copy(); };
    }
    if (key.matches(QKeySequence::Paste)) {
        return [this] { paste(); };
    }
    if (key.matches(QKeySequence::Cut)) {
        return [this] {
            copy();
            edits_.clear(selectedCells());
        };
    }
    if (key.matches(QKeySequence::Delete)) {
        return [this] { edits_.clear(selectedCells()); };
    }
    if (key.key() == Qt::Key_Backspace) {
        return [this] { edits_.inherit(selectedCells()); };
    }
    if (key.matches(QKeySequence::SelectAll)) {
        return [this] { view_->selectAll(); };
    }
    return {};
}

bool CellGrid::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) {
        return false;
    }
    const std::function<void()> handler = handlerFor(*static_cast<QKeyEvent*>(event));
    if (!handler) {
        return false;
    }
    if (event->type() == QEvent::KeyPress) {
        handler();
    }
    event->accept();
    return true;
}

QModelIndexList CellGrid::dropTargetsAt(const QPointF& position) const {
    const QPoint at = view_->viewport()->mapFrom(this, position.toPoint());
    if (const QModelIndex under = view_->indexAt(at);
        at.x() >= 0 && at.y() >= 0 && view_->selectionModel()->isSelected(under)) {
        return view_->selectionModel()->selectedIndexes();
    }
    QModelIndexList targets;
    for (int row = 0; row < model_->rowCount(); ++row) {
        for (int column = 0; column < model_->columnCount(); ++column) {
            if ((at.y() < 0 || row == view_->rowAt(at.y())) && (at.x() < 0 || column == view_->columnAt(at.x()))) {
                targets.append(model_->index(row, column));
            }
        }
    }
    return targets;
}

void CellGrid::showDropTargets(const QModelIndexList& targets) {
    delegate_->setDropTargets(targets);
    view_->viewport()->update();
}

void CellGrid::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!moveRefsIn(*event->mimeData()).empty());
}

void CellGrid::dragMoveEvent(QDragMoveEvent* event) {
    showDropTargets(dropTargetsAt(event->position()));
    event->acceptProposedAction();
}

void CellGrid::dragLeaveEvent(QDragLeaveEvent* /*event*/) {
    showDropTargets({});
}

void CellGrid::dropEvent(QDropEvent* event) {
    showDropTargets({});
    edits_.assign(cellsAt(dropTargetsAt(event->position())), moveRefsIn(*event->mimeData()));
    event->acceptProposedAction();
}

} // namespace tiltyard::attacks
