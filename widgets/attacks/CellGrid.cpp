#include "widgets/attacks/CellGrid.h"

#include "core/io/QtText.h"
#include "core/model/Names.h"
#include "widgets/attacks/CellPainter.h"
#include "widgets/attacks/GridModel.h"
#include "widgets/attacks/Practice.h"
#include "widgets/controls/Buttons.h"
#include "widgets/controls/Icons.h"
#include "widgets/document/Document.h"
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

namespace tiltyard {

CellGrid::CellGrid(Editor& editor, Practice& practice, QWidget* parent)
    : QWidget(parent), editor_(editor), practice_(practice), edits_(practice), model_(new GridModel(practice, this)),
      painter_(new CellPainter(practice, *model_, this)), view_(new QTableView) {
    setObjectName("attacks.grid");
    setAcceptDrops(true);
    setFocusProxy(view_);
    view_->setObjectName("attacks.cells");
    view_->setAccessibleName(tr("Stances and movements"));
    view_->setModel(model_);
    view_->setItemDelegate(painter_);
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
        inCorner->addWidget(plainLabel(tr("All"), Look::Muted), 0, Qt::AlignCenter);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(view_);

    const auto tryCell = [this](const QModelIndex& index) {
        if (index.isValid() && !refreshing_) {
            practice_.trySquare(model_->squareAt(index));
        }
    };
    connect(view_->selectionModel(), &QItemSelectionModel::currentChanged, this, tryCell);
    connect(view_, &QTableView::clicked, this, tryCell);
    connect(view_, &QTableView::activated, this, [this](const QModelIndex& index) {
        showMenu(view_->viewport()->mapToGlobal(view_->visualRect(index).bottomLeft()));
    });
    connect(view_, &QWidget::customContextMenuRequested, this,
            [this](const QPoint& at) { showMenu(view_->viewport()->mapToGlobal(at)); });
    connect(&practice, &Practice::changed, this, &CellGrid::refresh);
}

std::vector<Square> CellGrid::selectedSquares() const {
    return squaresAt(view_->selectionModel()->selectedIndexes());
}

std::vector<Square> CellGrid::squaresAt(QModelIndexList indexes) const {
    std::sort(indexes.begin(), indexes.end());
    std::vector<Square> squares;
    for (const QModelIndex& index : indexes) {
        squares.push_back(model_->squareAt(index));
    }
    return squares;
}

void CellGrid::refresh() {
    const QScopedValueRollback guard(refreshing_, true);
    model_->refresh();
    const QModelIndex played = model_->indexOf(practice_.square());
    if (played != view_->currentIndex()) {
        view_->selectionModel()->setCurrentIndex(played, QItemSelectionModel::ClearAndSelect);
    }
}

void CellGrid::showMenu(const QPoint& onScreen) {
    const std::vector<Square> squares = selectedSquares();
    if (squares.empty()) {
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto offer = [&](QMenu* in, Offer::Source source, const std::string& name) {
        in->addAction(toQt(name).replace(u'&', "&&"), this, [this, squares, source, name] {
            edits_.put(squares, {{source, name}});
        });
    };
    for (const std::string& name : namesIn(practice_.document().project(), Path(listKeyOf(practice_.kind())))) {
        offer(menu, Offer::Source::Move, name);
    }
    QMenu* clips = menu->addMenu(icon("clip"), tr("From a Clip"));
    for (const std::string& name : practice_.kit().rig.clipNames()) {
        offer(clips, Offer::Source::Clip, name);
    }
    menu->addSeparator();
    menu->addAction(icon("copy"), tr("Copy"), this, &CellGrid::copy);
    menu->addAction(icon("paste"), tr("Paste"), this, &CellGrid::paste);
    menu->addActions({editor_.action("attacks.clear"), editor_.action("attacks.inherit")});
    menu->popup(onScreen);
}

void CellGrid::copy() const {
    QGuiApplication::clipboard()->setText(edits_.copy(selectedSquares()));
}

void CellGrid::paste() const {
    if (const Status pasted = edits_.paste(selectedSquares(), QGuiApplication::clipboard()->text()); !pasted) {
        editor_.showError(pasted.error());
    }
}

std::function<void()> CellGrid::deedOf(const QKeyEvent& key) {
    if (key.matches(QKeySequence::Copy)) {
        return [this] { copy(); };
    }
    if (key.matches(QKeySequence::Paste)) {
        return [this] { paste(); };
    }
    if (key.matches(QKeySequence::Cut)) {
        return [this] {
            copy();
            edits_.clear(selectedSquares());
        };
    }
    if (key.matches(QKeySequence::Delete)) {
        return [this] { edits_.clear(selectedSquares()); };
    }
    if (key.key() == Qt::Key_Backspace) {
        return [this] { edits_.inherit(selectedSquares()); };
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
    const std::function<void()> deed = deedOf(*static_cast<QKeyEvent*>(event));
    if (!deed) {
        return false;
    }
    if (event->type() == QEvent::KeyPress) {
        deed();
    }
    event->accept();
    return true;
}

QModelIndexList CellGrid::targetsAt(const QPointF& position) const {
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

void CellGrid::showTargets(const QModelIndexList& targets) {
    painter_->setTargets(targets);
    view_->viewport()->update();
}

void CellGrid::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!offersIn(*event->mimeData()).empty());
}

void CellGrid::dragMoveEvent(QDragMoveEvent* event) {
    showTargets(targetsAt(event->position()));
    event->acceptProposedAction();
}

void CellGrid::dragLeaveEvent(QDragLeaveEvent* /*event*/) {
    showTargets({});
}

void CellGrid::dropEvent(QDropEvent* event) {
    showTargets({});
    edits_.put(squaresAt(targetsAt(event->position())), offersIn(*event->mimeData()));
    event->acceptProposedAction();
}

} // namespace tiltyard
