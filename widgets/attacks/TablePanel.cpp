#include "widgets/attacks/TablePanel.h"

#include "core/authoring/attacks/MoveSetDefaults.h"
#include "core/authoring/attacks/Strikes.h"
#include "core/authoring/attacks/TableSummary.h"
#include "core/io/QtText.h"
#include "widgets/attacks/AttacksViewModel.h"
#include "widgets/attacks/ButtonBar.h"
#include "widgets/attacks/CellGrid.h"
#include "widgets/attacks/ClipBrowser.h"
#include "widgets/attacks/ClipTimeline.h"
#include "widgets/attacks/LoadoutBar.h"
#include "widgets/attacks/TableUseNote.h"
#include "widgets/controls/ActionButton.h"
#include "widgets/controls/Buttons.h"
#include "widgets/controls/EmptyState.h"
#include "widgets/document/Document.h"
#include "widgets/workspace/CommandIds.h"
#include "widgets/workspace/Editor.h"

#include <QAction>
#include <QBoxLayout>
#include <QSplitter>
#include <QTabBar>
#include <QToolButton>

#include <algorithm>
#include <array>

namespace tiltyard::attacks {
namespace {

const std::array tabSlices{
    TableSlice{RuleKind::Attack},
    TableSlice{RuleKind::Attack, MovementMode::Ground},
    TableSlice{RuleKind::Attack, MovementMode::Crouch},
    TableSlice{RuleKind::Attack, MovementMode::Air},
    TableSlice{RuleKind::Attack, MovementMode::Swim},
    TableSlice{RuleKind::Guard},
};

} // namespace

TablePanel::TablePanel(workspace::Editor& editor, AttacksViewModel& viewModel, QWidget* parent)
    : QStackedWidget(parent), viewModel_(viewModel), browser_(new ClipBrowser(viewModel)),
      grid_(new CellGrid(editor, viewModel)), tabs_(new QTabBar), summary_(new controls::ElidedLabel),
      timeline_(new ClipTimeline(viewModel)) {
    setObjectName("attacks.panel");
    auto* start = new controls::EmptyState(
        "attacks",
        tr("A table chooses the attack for each stance and movement. Start one, then drag clips onto its cells."));
    start->addButton(editor.action(workspace::commands::attacksAddTable));
    start->addButton(editor.action(workspace::commands::attacksAddArmoury));
    addWidget(start);

    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(browser_);
    splitter->addWidget(makeGridPane(editor));
    splitter->setStretchFactor(0, 1);
    splitter->setStretchFactor(1, 4);
    splitter->setSizes({210, 620});
    auto* work = new QWidget;
    auto* layout = new QVBoxLayout(work);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(new LoadoutBar(viewModel));
    layout->addWidget(new TableUseNote(viewModel, editor.action(workspace::commands::attacksUseTable)));
    layout->addWidget(splitter, 1);
    addWidget(work);

    connect(tabs_, &QTabBar::currentChanged, this, [this](int index) {
        TableSlice slice = tabSlices.at(static_cast<std::size_t>(index));
        slice.button = slice.kind == RuleKind::Attack ? viewModel_.slice().button : slice.button;
        viewModel_.setSlice(slice);
    });
    connect(timeline_, &ClipTimeline::revealRequested, &editor, &workspace::Editor::reveal);
    connect(browser_, &ClipBrowser::itemActivated, editor.action(workspace::commands::attacksPut), &QAction::trigger);
    connect(browser_, &ClipBrowser::selectionChanged, &editor, &workspace::Editor::refreshCommands);
    connect(&viewModel, &AttacksViewModel::changed, this, &TablePanel::refresh);
}

QWidget* TablePanel::makeGridPane(workspace::Editor& editor) {
    tabs_->setObjectName("attacks.pages");
    tabs_->setAccessibleName(tr("Movement mode"));
    tabs_->setExpanding(false);
    for (const TableSlice& slice : tabSlices) {
        const QString fallbackLabel = slice.kind == RuleKind::Guard ? tr("Guards") : tr("Any state");
        tabs_->addTab(slice.physics ? io::translated(labelOf(*slice.physics)) : fallbackLabel);
    }
    tabs_->setTabToolTip(0, tr("What is set here holds on the ground, crouched, in the air and swimming, unless those "
                               "tabs say otherwise."));

    auto* above = new QHBoxLayout;
    above->setContentsMargins(0, 0, 6, 0);
    auto* buttons = new ButtonBar(viewModel_);
    connect(buttons, &ButtonBar::refused, &editor, &workspace::Editor::showStatus);
    above->addWidget(buttons);
    above->addWidget(tabs_, 1);
    above->addWidget(controls::toolButtonFor(editor.action(diagonalsCommand)));
    for (const workspace::CommandId id : {workspace::commands::attacksFillEmpty, workspace::commands::attacksInherit,
                                          workspace::commands::attacksClear}) {
        above->addWidget(controls::toolButtonFor(editor.action(id)));
    }
    summary_->setObjectName("attacks.summary");
    controls::setWidgetStyle(summary_, controls::WidgetStyle::Muted);
    auto* below = new QHBoxLayout;
    below->setContentsMargins(8, 0, 6, 0);
    below->addWidget(summary_, 1);
    // Only for a clip that is worth cutting, as the row is narrow.
    QToolButton* cut =
        controls::toolButtonFor(editor.action(workspace::commands::attacksCutTake), Qt::ToolButtonTextBesideIcon);
    below->addWidget(cut);
    connect(&viewModel_, &AttacksViewModel::changed, cut, [this, cut] {
        const Attack* attack = viewModel_.attack();
        const Clip* clip = viewModel_.resolvedLoadout().rig.originOf(viewModel_.clip()).clip;
        cut->setVisible((attack && attack->windows && std::ranges::count_if(*attack->windows, isWeaponStrike) > 1) ||
                        (clip && clip->duration > authoring::longestSingleMove));
    });
    below->addWidget(
        controls::toolButtonFor(editor.action(workspace::commands::attacksSuggest), Qt::ToolButtonTextBesideIcon));

    QToolButton* expand =
        controls::iconButton("chevron-up", tr("Give the timeline the grid's room, to show every track"));
    expand->setObjectName("attacks.expandTimeline");
    expand->setCheckable(true);
    below->addWidget(expand);

    auto* pane = new QWidget;
    auto* layout = new QVBoxLayout(pane);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    grid_->setMinimumHeight(126);
    layout->addLayout(above);
    layout->addWidget(grid_, 1);
    layout->addLayout(below);

    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(pane);
    splitter->addWidget(timeline_);
    splitter->setStretchFactor(0, 1);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({180, 125});
    connect(expand, &QToolButton::toggled, this, [this, pane, splitter, sizes = QList<int>()](bool expanded) mutable {
        sizes = expanded ? splitter->sizes() : sizes;
        grid_->setHidden(expanded);
        pane->layout()->activate();
        splitter->setSizes(expanded ? QList{1, splitter->height()} : sizes);
    });
    return splitter;
}

void TablePanel::refresh() {
    const AttackTable* table = viewModel_.table();
    setCurrentIndex(table ? 1 : 0);
    const QSignalBlocker blocker(tabs_);
    const TableSlice& slice = viewModel_.slice();
    tabs_->setCurrentIndex(
        static_cast<int>(std::ranges::find(tabSlices, TableSlice{slice.kind, slice.physics}) - tabSlices.begin()));
    if (table == nullptr) {
        return;
    }
    const Project& project = viewModel_.document().project();
    const authoring::TableSummary summary =
        authoring::summaryOf(*table, project.stances, slice.kind, slice.button, viewModel_.showsDiagonals());
    const auto played = static_cast<int>(summary.played.size());
    const auto unused = static_cast<int>(authoring::unusedClips(project, viewModel_.resolvedLoadout().rig).size());
    QStringList parts{tr("%1 of %2 cells filled").arg(summary.filled).arg(summary.cells),
                      viewModel_.kind() == RuleKind::Attack ? tr("%n attack(s)", nullptr, played)
                                                            : tr("%n guard(s)", nullptr, played),
                      tr("%n unused clip(s)", nullptr, unused)};
    const auto hidden = std::ranges::count_if(rulesOf(*table, slice.kind), [&](const AttackRule& rule) {
        return !viewModel_.showsDiagonals() && rule.button == slice.button && rule.movement &&
               isDiagonal(*rule.movement);
    });
    if (hidden > 0) {
        parts.insert(1, tr("%n diagonal rule(s) hidden", nullptr, static_cast<int>(hidden)));
    }
    summary_->setText(parts.join(" · "));
}

} // namespace tiltyard::attacks
