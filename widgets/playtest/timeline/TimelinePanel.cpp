#include "widgets/playtest/timeline/TimelinePanel.h"

#include "core/io/QtText.h"
#include "core/sim/WorldDef.h"
#include "widgets/controls/ActionButton.h"
#include "widgets/controls/Buttons.h"
#include "widgets/controls/EmptyState.h"
#include "widgets/playtest/timeline/EventMarkers.h"
#include "widgets/playtest/timeline/Timeline.h"
#include "widgets/scene/Preview.h"
#include "widgets/workspace/CommandIds.h"
#include "widgets/workspace/Editor.h"
#include "widgets/workspace/Misses.h"

#include <QAction>
#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>
#include <QStackedWidget>
#include <QToolButton>

namespace tiltyard::playtest {

TimelinePanel::TimelinePanel(workspace::Editor& editor, QWidget* parent)
    : QWidget(parent), editor_(editor), pages_(new QStackedWidget), reason_(controls::plainLabel()),
      suggestion_(controls::pushButtonFor(editor.action(workspace::commands::eventApplySuggestion))),
      expect_(controls::pushButtonFor(editor.action(workspace::commands::eventExpect))) {
    setObjectName("timelinePanel");
    auto* timeline = new Timeline(editor);
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(6, 4, 6, 4);
    bar->setSpacing(2);
    QPushButton* control = controls::pushButtonFor(editor.action(workspace::commands::playtestTakeControl));
    controls::setWidgetStyle(control, controls::WidgetStyle::Primary);
    bar->addWidget(control);
    bar->addWidget(controls::toolButtonFor(editor.action(workspace::commands::playtestKeys)));

    QToolButton* opponents = controls::iconButton("character", tr("Add an opponent"));
    opponents->setObjectName("opponents");
    opponents->setPopupMode(QToolButton::InstantPopup);
    opponents->setMenu(new QMenu(opponents));
    for (const workspace::CommandId id :
         {workspace::commands::playtestAddStanding, workspace::commands::playtestAddGuarding,
          workspace::commands::playtestAddAttacking, workspace::commands::playtestAddBot,
          workspace::commands::playtestUseAsScripts}) {
        opponents->menu()->addAction(editor.action(id));
    }
    bar->addWidget(opponents);
    bar->addSpacing(10);
    for (const workspace::CommandId id :
         {workspace::commands::playtestFollow, workspace::commands::playtestPreviousEvent,
          workspace::commands::playtestNextEvent, workspace::commands::playtestSaveRecording,
          workspace::commands::playtestReplay}) {
        bar->addWidget(controls::toolButtonFor(editor.action(id)));
    }
    bar->addStretch();
    for (const double factor : {0.5, 2.0}) {
        QToolButton* zoom = factor < 1 ? controls::iconButton("remove", tr("Zoom the timeline out"))
                                       : controls::iconButton("add", tr("Zoom the timeline in"));
        connect(zoom, &QToolButton::clicked, timeline,
                [this, timeline, factor] { timeline->zoom(factor, editor_.preview().time()); });
        bar->addWidget(zoom);
    }

    auto* filled = new QWidget;
    auto* column = new QVBoxLayout(filled);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(bar);
    column->addWidget(timeline, 1);
    column->addWidget(makeReasonRow());

    auto* empty = new controls::EmptyState(
        "playtest", tr("Nobody is in this scenario yet. Add a fighter to play, and someone to fight."));
    empty->addButton(editor.action(workspace::commands::playtestAddPlayer));
    empty->addButton(editor.action(workspace::commands::playtestAddBot));
    pages_->addWidget(filled);
    pages_->addWidget(empty);
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->addWidget(pages_);

    const auto choosePage = [this] {
        pages_->setCurrentIndex(editor_.preview().worldDef().actorDefs().empty() ? 1 : 0);
    };
    connect(&editor.preview(), &scene::Preview::changed, this, choosePage);
    connect(&editor, &workspace::Editor::selectedEventChanged, this, &TimelinePanel::showReason);
    choosePage();
    showReason();
}

QWidget* TimelinePanel::makeReasonRow() {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(10, 3, 6, 3);
    reason_->setObjectName("why");
    reason_->setWordWrap(true);
    reason_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    reason_->setMinimumHeight(expect_->sizeHint().height());
    layout->addWidget(reason_, 1);
    layout->addWidget(workspace::makeItHitButton(editor_));
    layout->addWidget(suggestion_);
    layout->addWidget(expect_);
    return row;
}

void TimelinePanel::showReason() {
    const Event* event = editor_.selectedEvent();
    const bool suggests = event && event->reason.suggestion;
    QString text = tr("Click an event on the timeline to read why it happened.");
    if (event) {
        text = tr("%1. %2").arg(headlineOf(*event), io::translated(event->reason.sentence));
    }
    if (suggests) {
        text += ' ' + io::translated(event->reason.suggestion->sentence);
    }
    reason_->setText(text);
    controls::setWidgetStyle(reason_, event ? controls::WidgetStyle::Plain : controls::WidgetStyle::Muted);
    suggestion_->setVisible(suggests);
    expect_->setVisible(event != nullptr);
}

} // namespace tiltyard::playtest
