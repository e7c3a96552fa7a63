#include "widgets/attacks/TablePanel.h"

#include "core/analysis/attacks/TableSummary.h"
#include "core/io/QtText.h"
#include "widgets/attacks/CellGrid.h"
#include "widgets/attacks/ClipBrowser.h"
#include "widgets/attacks/ClipTimeline.h"
#include "widgets/attacks/Practice.h"
#include "widgets/attacks/PracticeBar.h"
#include "widgets/controls/ActionButton.h"
#include "widgets/controls/Buttons.h"
#include "widgets/controls/EmptyNote.h"
#include "widgets/document/Document.h"
#include "widgets/workspace/Editor.h"

#include <QAction>
#include <QBoxLayout>
#include <QSplitter>
#include <QTabBar>
#include <QToolButton>

#include <algorithm>
#include <array>

namespace tiltyard {
namespace {

constexpr std::array tabPages{
    Page{RuleKind::Attack},
    Page{RuleKind::Attack, Physics::Ground},
    Page{RuleKind::Attack, Physics::Crouch},
    Page{RuleKind::Attack, Physics::Air},
    Page{RuleKind::Attack, Physics::Swim},
    Page{RuleKind::Guard},
};

} // namespace

TablePanel::TablePanel(Editor& editor, Practice& practice, QWidget* parent)
    : QStackedWidget(parent), practice_(practice), browser_(new ClipBrowser(practice)),
      grid_(new CellGrid(editor, practice)), tabs_(new QTabBar), summary_(new ElidedLabel) {
    setObjectName("attacks.panel");
    auto* start = new EmptyNote(
        "attacks",
        tr("A table chooses the attack for each stance and movement. Start one, then drag clips onto its cells."));
    start->addButton(editor.action("attacks.addTable"));
    start->addButton(editor.action("attacks.addArmoury"));
    addWidget(start);

    auto* sides = new QSplitter;
    sides->setChildrenCollapsible(false);
    sides->addWidget(browser_);
    sides->addWidget(makeGridSide(editor));
    sides->setStretchFactor(0, 1);
    sides->setStretchFactor(1, 4);
    sides->setSizes({210, 620});
    auto* work = new QWidget;
    auto* layout = new QVBoxLayout(work);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(new PracticeBar(practice));
    layout->addWidget(sides, 1);
    addWidget(work);

    connect(tabs_, &QTabBar::currentChanged, this,
            [this](int index) { practice_.setPage(tabPages.at(static_cast<std::size_t>(index))); });
    connect(browser_, &ClipBrowser::chosen, editor.action("attacks.put"), &QAction::trigger);
    connect(browser_, &ClipBrowser::selectionChanged, &editor, &Editor::refreshCommands);
    connect(&practice, &Practice::changed, this, &TablePanel::refresh);
}

QWidget* TablePanel::makeGridSide(Editor& editor) {
    tabs_->setObjectName("attacks.pages");
    tabs_->setAccessibleName(tr("State of the body"));
    tabs_->setExpanding(false);
    for (const Page& page : tabPages) {
        const QString open = page.kind == RuleKind::Guard ? tr("Guards") : tr("Any state");
        tabs_->addTab(page.physics ? translated(labelOf(*page.physics)) : open);
    }
    tabs_->setTabToolTip(0, tr("What is set here holds on the ground, crouched, in the air and swimming, unless those "
                               "tabs say otherwise."));

    auto* above = new QHBoxLayout;
    above->setContentsMargins(0, 0, 6, 0);
    above->addWidget(tabs_, 1);
    for (const char* id : {"attacks.fillEmpty", "attacks.inherit", "attacks.clear"}) {
        above->addWidget(toolButtonFor(editor.action(id)));
    }
    summary_->setObjectName("attacks.summary");
    setLook(summary_, Look::Muted);
    auto* below = new QHBoxLayout;
    below->setContentsMargins(8, 0, 6, 0);
    below->addWidget(summary_, 1);
    below->addWidget(toolButtonFor(editor.action("attacks.suggest"), Qt::ToolButtonTextBesideIcon));

    auto* side = new QWidget;
    auto* layout = new QVBoxLayout(side);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    grid_->setMinimumHeight(130);
    layout->addLayout(above);
    layout->addWidget(grid_, 1);
    layout->addLayout(below);
    layout->addWidget(new ClipTimeline(practice_));
    return side;
}

void TablePanel::refresh() {
    const Table* table = practice_.table();
    setCurrentIndex(table ? 1 : 0);
    const QSignalBlocker quiet(tabs_);
    tabs_->setCurrentIndex(static_cast<int>(std::ranges::find(tabPages, practice_.page()) - tabPages.begin()));
    if (table == nullptr) {
        return;
    }
    const Project& project = practice_.document().project();
    const TableSummary summary = summaryOf(*table, project.stances, practice_.kind());
    const auto played = static_cast<int>(summary.played.size());
    const auto unused = static_cast<int>(unusedClips(project, practice_.kit().rig).size());
    summary_->setText(QStringList{tr("%1 of %2 cells filled").arg(summary.filled).arg(summary.cells),
                                  practice_.kind() == RuleKind::Attack ? tr("%n attack(s)", nullptr, played)
                                                                       : tr("%n guard(s)", nullptr, played),
                                  tr("%n unused clip(s)", nullptr, unused)}
                          .join(" · "));
}

} // namespace tiltyard
